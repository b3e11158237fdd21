# CockroachDB Cloud alone. Add spec.credentials to serve AWS from the same config.
#   kubectl -n crossplane-system create secret generic cockroach --from-file=apiKey=key.txt
---
apiVersion: candor.m.crossplane.io/v1beta1
kind: ClusterProviderConfig
metadata:
  name: cockroach
spec:
  cockroachCloud:
    apiKeySecretRef:
      namespace: crossplane-system
      name: cockroach
      key: apiKey
