apiVersion: ec2.{{.API}}
kind: LaunchTemplate
metadata:
  name: {{.Name}}
spec:
  forProvider:
    region: {{.Region}}
    name: {{.Name}}
    instanceType: t3.micro
    description: Edit {{.Edit}}
    updateDefaultVersion: true
    keepVersions: 2
    tags: {edit: "{{.Edit}}"}
