# No cluster answers at these brokers.
apiVersion: kafkaconnect.{{.API}}
kind: Connector
metadata:
  name: {{.Name}}
  annotations:
    campaign/never: Ready
spec:
  forProvider:
    region: {{.Region}}
    name: {{.Name}}
    kafkaconnectVersion: 3.7.x
    capacity:
      provisionedCapacity:
        mcuCount: 1
        workerCount: {{.Flip}}
    connectorConfiguration:
      connector.class: Sink
      topics: edit-{{.Edit}}
    kafkaCluster:
      apacheKafkaCluster:
        bootstrapServers: nowhere.invalid:9098
        vpc:
          securityGroups: ["{{.SecurityGroup}}"]
          subnets: ["{{.SubnetA}}", "{{.SubnetB}}"]
    kafkaClusterClientAuthentication: {authenticationType: IAM}
    kafkaClusterEncryptionInTransit: {encryptionType: TLS}
    plugin:
    - customPlugin: {arn: "{{.Plugin}}", revision: 1}
    serviceExecutionRoleArn: {{.Role}}
    tags: {edit: "{{.Edit}}"}
