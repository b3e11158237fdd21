apiVersion: route53resolver.{{.API}}
kind: Endpoint
metadata:
  name: {{.Name}}
spec:
  forProvider:
    region: {{.Region}}
    name: {{.Name}}
    direction: OUTBOUND
    securityGroupIds: ["{{.SecurityGroup}}"]
    ipAddress:
    - subnetId: {{.SubnetA}}
    - subnetId: {{.SubnetB}}
    tags: {edit: "{{.Edit}}"}
