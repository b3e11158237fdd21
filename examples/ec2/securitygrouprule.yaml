# A rule that lets a security group's members reach one another on one port.
---
apiVersion: ec2.candor.m.crossplane.io/v1beta1
kind: SecurityGroupRule
metadata:
  name: example-ingress
  namespace: default
  annotations:
    meta.upbound.io/example-id: ec2/v1beta1/securitygrouprule
    uptest.upbound.io/update-parameter: '{"description":"Kafka with IAM"}'
spec:
  forProvider:
    region: us-east-1
    type: ingress
    protocol: tcp
    fromPort: 9098
    toPort: 9098
    self: true
    securityGroupIdRef:
      name: example-ingress
---
apiVersion: ec2.candor.m.crossplane.io/v1beta1
kind: SecurityGroup
metadata:
  name: example-ingress
  namespace: default
spec:
  forProvider:
    region: us-east-1
    name: example-ingress
    description: Kafka brokers and their clients
    vpcIdRef:
      name: example-ingress
---
apiVersion: ec2.candor.m.crossplane.io/v1beta1
kind: VPC
metadata:
  name: example-ingress
  namespace: default
spec:
  forProvider:
    region: us-east-1
    cidrBlock: 10.0.0.0/16
    enableDnsHostnames: true
