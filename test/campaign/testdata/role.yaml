apiVersion: iam.{{.API}}
kind: Role
metadata:
  name: {{.Name}}
spec:
  forProvider:
    description: Edit {{.Edit}}
    assumeRolePolicy: '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Principal": {"Service": "ec2.amazonaws.com"}, "Action": "sts:AssumeRole"}]}'
    tags: {edit: "{{.Edit}}"}
---
apiVersion: iam.{{.API}}
kind: RolePolicy
metadata:
  name: {{.Name}}
spec:
  forProvider:
    roleRef:
      name: {{.Name}}
    policy: '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Action": "s3:GetObject", "Resource": "arn:aws:s3:::edit-{{.Edit}}/*"}]}'
