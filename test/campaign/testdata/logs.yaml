apiVersion: cloudwatchlogs.{{.API}}
kind: Group
metadata:
  name: {{.Name}}
spec:
  forProvider:
    region: {{.Region}}
    retentionInDays: {{if eq .Flip 1}}7{{else}}14{{end}}
    tags: {edit: "{{.Edit}}"}
---
apiVersion: firehose.{{.API}}
kind: DeliveryStream
metadata:
  name: {{.Name}}
spec:
  forProvider:
    region: {{.Region}}
    name: {{.Name}}
    destination: extended_s3
    extendedS3Configuration:
      bucketArn: arn:aws:s3:::{{.Taken}}
      roleArn: {{.Role}}
      prefix: edit-{{.Edit}}/
    tags: {edit: "{{.Edit}}"}
