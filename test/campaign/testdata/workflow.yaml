apiVersion: mwaaserverless.{{.API}}
kind: Workflow
metadata:
  name: {{.Name}}
spec:
  forProvider:
    region: {{.Region}}
    name: {{.Name}}
    description: Edit {{.Edit}}
    roleArn: {{.Role}}
    definitionS3Location:
      bucket: {{.Taken}}
      objectKey: {{.Taken}}
    tags: {edit: "{{.Edit}}"}
