# An inline policy, and the role that holds it.
---
apiVersion: iam.candor.crossplane.io/v1beta1
kind: RolePolicy
metadata:
  name: example-policy
  annotations:
    meta.upbound.io/example-id: iam/v1beta1/rolepolicy
    uptest.upbound.io/update-parameter: '{"policy":"{\"Version\":\"2012-10-17\",\"Statement\":[{\"Action\":\"s3:PutObject\",\"Effect\":\"Allow\",\"Resource\":\"arn:aws:s3:::candor-example-*\"}]}"}'
spec:
  forProvider:
    roleRef:
      name: example-policy
    policy: |
      {
        "Version": "2012-10-17",
        "Statement": [{
          "Effect": "Allow",
          "Action": "s3:GetObject",
          "Resource": "arn:aws:s3:::candor-example-*"
        }]
      }
---
apiVersion: iam.candor.crossplane.io/v1beta1
kind: Role
metadata:
  name: example-policy
spec:
  forProvider:
    assumeRolePolicy: |
      {
        "Version": "2012-10-17",
        "Statement": [{
          "Effect": "Allow",
          "Principal": {"Service": "kafkaconnect.amazonaws.com"},
          "Action": "sts:AssumeRole"
        }]
      }
