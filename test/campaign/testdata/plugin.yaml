apiVersion: s3.{{.API}}
kind: Bucket
metadata:
  name: {{.Name}}
  annotations:
    crossplane.io/external-name: {{.Name}}-${account}
spec:
  forProvider:
    region: {{.Region}}
    tags: {edit: "{{.Edit}}"}
---
apiVersion: s3.{{.API}}
kind: Object
metadata:
  name: {{.Name}}
spec:
  forProvider:
    region: {{.Region}}
    bucketRef:
      name: {{.Name}}
    key: plugin.zip
    content: Edit {{.Edit}}
    tags: {edit: "{{.Edit}}"}
---
apiVersion: kafkaconnect.{{.API}}
kind: CustomPlugin
metadata:
  name: {{.Name}}
spec:
  forProvider:
    region: {{.Region}}
    name: {{.Name}}
    contentType: ZIP
    location:
      s3:
        bucketArnRef:
          name: {{.Name}}
        fileKeyRef:
          name: {{.Name}}
    tags: {edit: "{{.Edit}}"}
