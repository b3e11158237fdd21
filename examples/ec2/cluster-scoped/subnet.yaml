# A subnet, and the VPC that it is part of.
---
apiVersion: ec2.candor.crossplane.io/v1beta1
kind: Subnet
metadata:
  name: example-subnet
  annotations:
    meta.upbound.io/example-id: ec2/v1beta1/subnet
    uptest.upbound.io/update-parameter: '{"tags":{"team":"data"}}'
spec:
  forProvider:
    region: us-east-1
    availabilityZone: us-east-1a
    cidrBlock: 10.0.1.0/24
    vpcIdRef:
      name: example-subnet
---
apiVersion: ec2.candor.crossplane.io/v1beta1
kind: VPC
metadata:
  name: example-subnet
spec:
  forProvider:
    region: us-east-1
    cidrBlock: 10.0.0.0/16
    enableDnsHostnames: true
