# Its ProviderConfig needs both AWS credentials and cockroachCloud.
---
apiVersion: platform.example.org/v1alpha1
kind: EncryptedCluster
metadata:
  name: ledger
  namespace: default
spec:
  region: us-east-1
  clusterName: example-ledger
