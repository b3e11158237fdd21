# The pod's EKS Pod Identity role, which then assumes a role in another account.
---
apiVersion: candor.m.crossplane.io/v1beta1
kind: ClusterProviderConfig
metadata:
  name: production
spec:
  credentials:
    source: PodIdentity
  assumeRoleChain:
    - roleARN: arn:aws:iam::123456789012:role/crossplane
      externalID: platform
      tags:
        - key: cluster
          value: control-plane
