# Cluster-scoped managed resources have a ProviderConfig of their own, in the
# group without ".m". Its spec is the same.
---
apiVersion: candor.crossplane.io/v1beta1
kind: ProviderConfig
metadata:
  name: default
spec:
  credentials:
    source: Secret
    secretRef:
      namespace: crossplane-system
      name: aws-credentials
      key: credentials
