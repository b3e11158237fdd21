# An OIDC token that is mounted into the provider's pod, traded for a role.
---
apiVersion: candor.m.crossplane.io/v1beta1
kind: ClusterProviderConfig
metadata:
  name: web-identity
spec:
  credentials:
    source: WebIdentity
    webIdentity:
      roleARN: arn:aws:iam::123456789012:role/crossplane
      tokenConfig:
        source: Filesystem
        fs:
          path: /var/run/secrets/aws/token
