# A team's own credentials. The Secret must be in the same namespace. Use it with:
#   providerConfigRef: {kind: ProviderConfig, name: team}
---
apiVersion: candor.m.crossplane.io/v1beta1
kind: ProviderConfig
metadata:
  name: team
  namespace: default
spec:
  credentials:
    source: Secret
    secretRef:
      name: aws-credentials
      key: credentials
