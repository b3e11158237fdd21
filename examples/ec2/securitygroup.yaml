# A security group with no rules, and its VPC.
---
apiVersion: ec2.candor.m.crossplane.io/v1beta1
kind: SecurityGroup
metadata:
  name: example-firewall
  namespace: default
  annotations:
    meta.upbound.io/example-id: ec2/v1beta1/securitygroup
    uptest.upbound.io/update-parameter: '{"tags":{"team":"data"}}'
spec:
  forProvider:
    region: us-east-1
    name: example-firewall
    description: Kafka brokers and their clients
    vpcIdRef:
      name: example-firewall
---
apiVersion: ec2.candor.m.crossplane.io/v1beta1
kind: VPC
metadata:
  name: example-firewall
  namespace: default
spec:
  forProvider:
    region: us-east-1
    cidrBlock: 10.0.0.0/16
    enableDnsHostnames: true
