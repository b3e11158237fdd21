apiVersion: ec2.{{.API}}
kind: VPC
metadata:
  name: {{.Name}}
spec:
  forProvider:
    region: {{.Region}}
    cidrBlock: 10.0.0.0/16
    enableDnsHostnames: true
    tags: {edit: "{{.Edit}}"}
---
apiVersion: ec2.{{.API}}
kind: Subnet
metadata:
  name: {{.Name}}
spec:
  forProvider:
    region: {{.Region}}
    cidrBlock: 10.0.1.0/24
    vpcIdRef:
      name: {{.Name}}
    tags: {edit: "{{.Edit}}"}
---
apiVersion: ec2.{{.API}}
kind: SecurityGroup
metadata:
  name: {{.Name}}
spec:
  forProvider:
    region: {{.Region}}
    name: {{.Name}}
    description: Campaign
    vpcIdRef:
      name: {{.Name}}
    tags: {edit: "{{.Edit}}"}
---
apiVersion: ec2.{{.API}}
kind: SecurityGroupRule
metadata:
  name: {{.Name}}
  annotations:
    campaign/mark: tcp {{.Number}}-{{.Number}}
spec:
  forProvider:
    region: {{.Region}}
    type: ingress
    protocol: tcp
    fromPort: {{.Number}}
    toPort: {{.Number}}
    cidrBlocks: [10.0.0.0/8]
    description: Edit {{.Edit}}
    securityGroupIdRef:
      name: {{.Name}}
