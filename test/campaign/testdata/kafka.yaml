apiVersion: kafka.{{.API}}
kind: Configuration
metadata:
  name: {{.Name}}
spec:
  forProvider:
    region: {{.Region}}
    name: {{.Name}}
    serverProperties: num.partitions={{.Edit}}
---
apiVersion: kafka.{{.API}}
kind: Cluster
metadata:
  name: {{.Name}}
spec:
  forProvider:
    region: {{.Region}}
    clusterName: {{.Name}}
    kafkaVersion: 3.6.0
    numberOfBrokerNodes: 2
    brokerNodeGroupInfo:
      instanceType: kafka.t3.small
      clientSubnets: ["{{.SubnetA}}", "{{.SubnetB}}"]
      securityGroups: ["{{.SecurityGroup}}"]
    configurationInfo:
      arnRef:
        name: {{.Name}}
      revisionRef:
        name: {{.Name}}
    tags: {edit: "{{.Edit}}"}
