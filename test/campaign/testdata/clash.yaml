# Each of these asks for a name that a foreign resource has.
apiVersion: kafkaconnect.{{.API}}
kind: WorkerConfiguration
metadata:
  name: {{.Name}}
  annotations:
    campaign/never: Synced
spec:
  forProvider:
    region: {{.Region}}
    name: {{.Taken}}
    propertiesFileContent: |
      key.converter=a
      value.converter=b
    tags: {edit: "{{.Edit}}"}
---
apiVersion: kafka.{{.API}}
kind: Configuration
metadata:
  name: {{.Name}}
  annotations:
    campaign/never: Synced
spec:
  forProvider:
    region: {{.Region}}
    name: {{.Taken}}
    serverProperties: num.partitions=1
---
apiVersion: ec2.{{.API}}
kind: SecurityGroup
metadata:
  name: {{.Name}}
  annotations:
    campaign/never: Synced
spec:
  forProvider:
    region: {{.Region}}
    name: {{.Taken}}
    description: Campaign
    vpcId: {{.VPC}}
    tags: {edit: "{{.Edit}}"}
---
apiVersion: ec2.{{.API}}
kind: LaunchTemplate
metadata:
  name: {{.Name}}
  annotations:
    campaign/never: Synced
spec:
  forProvider:
    region: {{.Region}}
    name: {{.Taken}}
    instanceType: t3.micro
    tags: {edit: "{{.Edit}}"}
---
apiVersion: route53resolver.{{.API}}
kind: RuleAssociation
metadata:
  name: {{.Name}}
  annotations:
    campaign/never: Synced
spec:
  forProvider:
    region: {{.Region}}
    resolverRuleId: {{.Rule}}
    vpcId: {{.VPC}}
---
apiVersion: iam.{{.API}}
kind: Role
metadata:
  name: {{.Name}}
  annotations:
    campaign/never: Synced
    crossplane.io/external-name: {{.Taken}}
spec:
  forProvider:
    assumeRolePolicy: '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Principal": {"Service": "ec2.amazonaws.com"}, "Action": "sts:AssumeRole"}]}'
    tags: {edit: "{{.Edit}}"}
---
apiVersion: s3.{{.API}}
kind: Bucket
metadata:
  name: {{.Name}}
  annotations:
    campaign/never: Synced
    crossplane.io/external-name: {{.Taken}}
spec:
  forProvider:
    region: {{.Region}}
    forceDestroy: true
    tags: {edit: "{{.Edit}}"}
---
apiVersion: s3.{{.API}}
kind: Object
metadata:
  name: {{.Name}}
  annotations:
    campaign/never: Synced
spec:
  forProvider:
    region: {{.Region}}
    bucket: {{.Taken}}
    key: {{.Taken}}
    content: Overwritten
    tags: {edit: "{{.Edit}}"}
---
apiVersion: cloudwatchlogs.{{.API}}
kind: Group
metadata:
  name: {{.Name}}
  annotations:
    campaign/never: Synced
    crossplane.io/external-name: {{.Taken}}
spec:
  forProvider:
    region: {{.Region}}
    tags: {edit: "{{.Edit}}"}
---
apiVersion: mwaaserverless.{{.API}}
kind: Workflow
metadata:
  name: {{.Name}}
  annotations:
    campaign/never: Synced
spec:
  forProvider:
    region: {{.Region}}
    name: {{.Taken}}
    roleArn: {{.Role}}
    definitionS3Location:
      bucket: {{.Taken}}
      objectKey: {{.Taken}}
    tags: {edit: "{{.Edit}}"}
---
apiVersion: cockroach.{{.API}}
kind: Cluster
metadata:
  name: {{.Name}}
  annotations:
    campaign/never: Synced
spec:
  forProvider:
    name: {{.Taken}}
    cloudProvider: AWS
    plan: ADVANCED
    networkVisibility: PRIVATE
    dedicated: {numVirtualCpus: 4}
    regions:
    - name: {{.Region}}
      nodeCount: {{if eq .Flip 1}}3{{else}}4{{end}}
    labels: {edit: "{{.Edit}}"}
