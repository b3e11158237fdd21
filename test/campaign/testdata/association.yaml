apiVersion: route53resolver.{{.API}}
kind: Rule
metadata:
  name: {{.Name}}
spec:
  forProvider:
    region: {{.Region}}
    name: {{.Name}}
    domainName: {{.Name}}.example
    ruleType: SYSTEM
    tags: {edit: "{{.Edit}}"}
---
apiVersion: route53resolver.{{.API}}
kind: RuleAssociation
metadata:
  name: {{.Name}}
spec:
  forProvider:
    region: {{.Region}}
    name: {{.Name}}
    vpcId: {{.VPC}}
    resolverRuleIdRef:
      name: {{.Name}}
