# A log group. Its name in AWS is metadata.name.
---
apiVersion: cloudwatchlogs.candor.m.crossplane.io/v1beta1
kind: Group
metadata:
  name: example-logs
  namespace: default
  annotations:
    meta.upbound.io/example-id: cloudwatchlogs/v1beta1/group
    uptest.upbound.io/update-parameter: '{"retentionInDays":30}'
spec:
  forProvider:
    region: us-east-1
    retentionInDays: 7
