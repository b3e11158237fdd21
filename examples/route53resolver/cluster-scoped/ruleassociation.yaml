# A rule and a VPC of the same account, joined. For two accounts, see hub-and-spoke.
---
apiVersion: route53resolver.candor.crossplane.io/v1beta1
kind: RuleAssociation
metadata:
  name: example-ruleassociation
  annotations:
    meta.upbound.io/example-id: route53resolver/v1beta1/ruleassociation
spec:
  forProvider:
    region: us-east-1
    name: example-ruleassociation
    resolverRuleIdRef:
      name: example-ruleassociation
    vpcIdRef:
      name: example-ruleassociation
---
apiVersion: route53resolver.candor.crossplane.io/v1beta1
kind: Rule
metadata:
  name: example-ruleassociation
spec:
  forProvider:
    region: us-east-1
    domainName: aws.corp.example.com
    ruleType: SYSTEM
---
apiVersion: ec2.candor.crossplane.io/v1beta1
kind: VPC
metadata:
  name: example-ruleassociation
spec:
  forProvider:
    region: us-east-1
    cidrBlock: 10.0.0.0/16
    enableDnsHostnames: true
