# A rule that forwards a domain to two DNS servers, and the endpoint that it uses.
---
apiVersion: route53resolver.candor.m.crossplane.io/v1beta1
kind: Rule
metadata:
  name: example-rule
  namespace: default
  annotations:
    meta.upbound.io/example-id: route53resolver/v1beta1/rule
    uptest.upbound.io/update-parameter: '{"name":"renamed"}'
spec:
  forProvider:
    region: us-east-1
    name: example-rule
    domainName: corp.example.com
    ruleType: FORWARD
    resolverEndpointIdRef:
      name: example-rule
    targetIp:
      - ip: 192.168.0.2
      - ip: 192.168.0.3
---
apiVersion: route53resolver.candor.m.crossplane.io/v1beta1
kind: Endpoint
metadata:
  name: example-rule
  namespace: default
spec:
  forProvider:
    region: us-east-1
    name: example-rule
    direction: OUTBOUND
    ipAddress:
      - subnetIdRef:
          name: example-rule-a
      - subnetIdRef:
          name: example-rule-b
    securityGroupIdRefs:
      - name: example-rule
---
apiVersion: ec2.candor.m.crossplane.io/v1beta1
kind: SecurityGroup
metadata:
  name: example-rule
  namespace: default
spec:
  forProvider:
    region: us-east-1
    name: example-rule
    vpcIdRef:
      name: example-rule
---
apiVersion: ec2.candor.m.crossplane.io/v1beta1
kind: Subnet
metadata:
  name: example-rule-a
  namespace: default
spec:
  forProvider:
    region: us-east-1
    availabilityZone: us-east-1a
    cidrBlock: 10.0.1.0/24
    vpcIdRef:
      name: example-rule
---
apiVersion: ec2.candor.m.crossplane.io/v1beta1
kind: Subnet
metadata:
  name: example-rule-b
  namespace: default
spec:
  forProvider:
    region: us-east-1
    availabilityZone: us-east-1b
    cidrBlock: 10.0.2.0/24
    vpcIdRef:
      name: example-rule
---
apiVersion: ec2.candor.m.crossplane.io/v1beta1
kind: VPC
metadata:
  name: example-rule
  namespace: default
spec:
  forProvider:
    region: us-east-1
    cidrBlock: 10.0.0.0/16
    enableDnsHostnames: true
