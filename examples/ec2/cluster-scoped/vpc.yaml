# A private network.
---
apiVersion: ec2.candor.crossplane.io/v1beta1
kind: VPC
metadata:
  name: example-vpc
  annotations:
    meta.upbound.io/example-id: ec2/v1beta1/vpc
    uptest.upbound.io/update-parameter: '{"tags":{"team":"data"}}'
spec:
  forProvider:
    region: us-east-1
    cidrBlock: 10.0.0.0/16
    enableDnsHostnames: true
