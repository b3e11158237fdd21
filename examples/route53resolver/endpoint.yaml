# An outbound endpoint with an address in each of two zones, and its network.
---
apiVersion: route53resolver.candor.m.crossplane.io/v1beta1
kind: Endpoint
metadata:
  name: example-endpoint
  namespace: default
  annotations:
    meta.upbound.io/example-id: route53resolver/v1beta1/endpoint
    uptest.upbound.io/update-parameter: '{"name":"renamed"}'
spec:
  forProvider:
    region: us-east-1
    name: example-endpoint
    direction: OUTBOUND
    ipAddress:
      - subnetIdRef:
          name: example-endpoint-a
      - subnetIdRef:
          name: example-endpoint-b
    securityGroupIdRefs:
      - name: example-endpoint
---
apiVersion: ec2.candor.m.crossplane.io/v1beta1
kind: SecurityGroup
metadata:
  name: example-endpoint
  namespace: default
spec:
  forProvider:
    region: us-east-1
    name: example-endpoint
    vpcIdRef:
      name: example-endpoint
---
apiVersion: ec2.candor.m.crossplane.io/v1beta1
kind: Subnet
metadata:
  name: example-endpoint-a
  namespace: default
spec:
  forProvider:
    region: us-east-1
    availabilityZone: us-east-1a
    cidrBlock: 10.0.1.0/24
    vpcIdRef:
      name: example-endpoint
---
apiVersion: ec2.candor.m.crossplane.io/v1beta1
kind: Subnet
metadata:
  name: example-endpoint-b
  namespace: default
spec:
  forProvider:
    region: us-east-1
    availabilityZone: us-east-1b
    cidrBlock: 10.0.2.0/24
    vpcIdRef:
      name: example-endpoint
---
apiVersion: ec2.candor.m.crossplane.io/v1beta1
kind: VPC
metadata:
  name: example-endpoint
  namespace: default
spec:
  forProvider:
    region: us-east-1
    cidrBlock: 10.0.0.0/16
    enableDnsHostnames: true
