# A workflow that runs each morning, with its definition, bucket and role.
# Editing the Object's content rolls the new definition out.
#
# uptest fills in the bucket's name. To apply this file yourself:
#   sed "s/[$]{Rand[^}]*}/$(date +%s)/" FILE | kubectl apply -f -
---
apiVersion: mwaaserverless.candor.crossplane.io/v1beta1
kind: Workflow
metadata:
  name: example-workflow
  annotations:
    meta.upbound.io/example-id: mwaaserverless/v1beta1/workflow
    uptest.upbound.io/update-parameter: '{"description":"Runs each morning"}'
spec:
  forProvider:
    region: us-east-1
    name: example-workflow
    roleArnRef:
      name: example-workflow
    definitionS3Location:
      bucketRef:
        name: example-workflow
      objectKeyRef:
        name: example-workflow
    rolloutTokenRef:
      name: example-workflow
      policy:
        resolve: Always
---
apiVersion: s3.candor.crossplane.io/v1beta1
kind: Object
metadata:
  name: example-workflow
spec:
  forProvider:
    region: us-east-1
    bucketRef:
      name: example-workflow
    key: workflows/morning.yaml
    content: |
      morning:
        dag_id: morning
        schedule: "0 7 * * *"
        tasks:
          start:
            operator: airflow.operators.empty.EmptyOperator
---
apiVersion: s3.candor.crossplane.io/v1beta1
kind: Bucket
metadata:
  name: example-workflow
  annotations:
    crossplane.io/external-name: candor-workflow-${Rand.RFC1123Subdomain}
spec:
  forProvider:
    region: us-east-1
    forceDestroy: true
---
# Add a RolePolicy for whatever the tasks do, and for writing their logs.
apiVersion: iam.candor.crossplane.io/v1beta1
kind: Role
metadata:
  name: example-workflow
spec:
  forProvider:
    assumeRolePolicy: |
      {
        "Version": "2012-10-17",
        "Statement": [{
          "Effect": "Allow",
          "Principal": {"Service": "airflow-serverless.amazonaws.com"},
          "Action": "sts:AssumeRole"
        }]
      }
