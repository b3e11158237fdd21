# A symmetric key, which can be recovered for a week after it is deleted.
---
apiVersion: kms.candor.crossplane.io/v1beta1
kind: Key
metadata:
  name: example-key
  annotations:
    meta.upbound.io/example-id: kms/v1beta1/key
    uptest.upbound.io/update-parameter: '{"description":"Encrypts other data"}'
spec:
  forProvider:
    region: us-east-1
    description: Encrypts example data
    deletionWindowInDays: 7
