apiVersion: kms.{{.API}}
kind: Key
metadata:
  name: {{.Name}}
spec:
  forProvider:
    region: {{.Region}}
    description: {{.Name}}
    deletionWindowInDays: 7
    tags: {edit: "{{.Edit}}"}
