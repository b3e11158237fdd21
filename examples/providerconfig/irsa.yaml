# The role that eks.amazonaws.com/role-arn names on the provider's service account.
---
apiVersion: candor.m.crossplane.io/v1beta1
kind: ClusterProviderConfig
metadata:
  name: irsa
spec:
  credentials:
    source: IRSA
