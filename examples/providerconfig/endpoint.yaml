# Every AWS call, STS included, goes to an emulator.
---
apiVersion: candor.m.crossplane.io/v1beta1
kind: ClusterProviderConfig
metadata:
  name: emulator
spec:
  credentials:
    source: Secret
    secretRef:
      namespace: crossplane-system
      name: aws-credentials
      key: credentials
  endpoint:
    url:
      type: Static
      static: http://emulator.default.svc:4566
  s3_use_path_style: true
