# Access keys from a Secret. Namespaced managed resources that name no config
# use the ClusterProviderConfig called default. Create the Secret with:
#   kubectl -n crossplane-system create secret generic aws-credentials \
#     --from-file=credentials=$HOME/.aws/credentials
---
apiVersion: candor.m.crossplane.io/v1beta1
kind: ClusterProviderConfig
metadata:
  name: default
spec:
  credentials:
    source: Secret
    secretRef:
      namespace: crossplane-system
      name: aws-credentials
      key: credentials
