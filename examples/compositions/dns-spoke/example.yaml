# Put in the IDs of the hub's rules. Each association waits until its rule is shared.
---
apiVersion: platform.example.org/v1alpha1
kind: DNSSpoke
metadata:
  name: payments
  namespace: default
spec:
  region: us-east-1
  cidrBlock: 10.42.0.0/16
  rules:
    onPremises: rslvr-rr-0123456789abcdef0
    cloud: rslvr-rr-0123456789abcdef1
