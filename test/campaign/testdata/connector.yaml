apiVersion: kafkaconnect.{{.API}}
kind: WorkerConfiguration
metadata:
  name: {{.Name}}
spec:
  forProvider:
    region: {{.Region}}
    name: {{.Name}}
    propertiesFileContent: |
      key.converter=a
      value.converter=b
    tags: {edit: "{{.Edit}}"}
---
apiVersion: kafkaconnect.{{.API}}
kind: Connector
metadata:
  name: {{.Name}}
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
        bootstrapServers: {{.Brokers}}
        vpc:
          securityGroups: ["{{.SecurityGroup}}"]
          subnets: ["{{.SubnetA}}", "{{.SubnetB}}"]
    kafkaClusterClientAuthentication: {authenticationType: IAM}
    kafkaClusterEncryptionInTransit: {encryptionType: TLS}
    plugin:
    - customPlugin: {arn: "{{.Plugin}}", revision: 1}
    serviceExecutionRoleArn: {{.Role}}
    workerConfiguration:
      arnRef:
        name: {{.Name}}
      revisionRef:
        name: {{.Name}}
    tags: {edit: "{{.Edit}}"}
