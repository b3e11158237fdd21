# A role that MSK Connect can assume. Its name in AWS is metadata.name.
---
apiVersion: iam.candor.m.crossplane.io/v1beta1
kind: Role
metadata:
  name: example-role
  namespace: default
  annotations:
    meta.upbound.io/example-id: iam/v1beta1/role
    uptest.upbound.io/update-parameter: '{"description":"Runs connectors"}'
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
