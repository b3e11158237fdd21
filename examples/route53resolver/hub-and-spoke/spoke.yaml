# A spoke account's side, often in another cluster. It has no object for the rule
# and never reads it. Put in the hub's rule ID: the association waits until the
# rule is shared.
---
apiVersion: route53resolver.candor.m.crossplane.io/v1beta1
kind: RuleAssociation
metadata:
  name: spoke
  namespace: default
spec:
  providerConfigRef:
    kind: ClusterProviderConfig
    name: spoke
  forProvider:
    region: us-east-1
    resolverRuleId: rslvr-rr-0123456789abcdef0
    vpcIdRef:
      name: spoke
---
apiVersion: ec2.candor.m.crossplane.io/v1beta1
kind: VPC
metadata:
  name: spoke
  namespace: default
spec:
  providerConfigRef:
    kind: ClusterProviderConfig
    name: spoke
  forProvider:
    region: us-east-1
    cidrBlock: 10.1.0.0/16
    enableDnsHostnames: true
