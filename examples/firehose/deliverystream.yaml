# A stream that delivers to S3, with its role and bucket.
#
# uptest fills in the bucket's name. To apply this file yourself:
#   sed "s/[$]{Rand[^}]*}/$(date +%s)/" FILE | kubectl apply -f -
---
apiVersion: firehose.candor.m.crossplane.io/v1beta1
kind: DeliveryStream
metadata:
  name: example-stream
  namespace: default
  annotations:
    meta.upbound.io/example-id: firehose/v1beta1/deliverystream
    uptest.upbound.io/update-parameter: '{"tags":{"team":"data"}}'
spec:
  forProvider:
    region: us-east-1
    name: example-stream
    destination: extended_s3
    extendedS3Configuration:
      prefix: logs/
      bucketArnRef:
        name: example-stream
      roleArnRef:
        name: example-stream
---
apiVersion: iam.candor.m.crossplane.io/v1beta1
kind: Role
metadata:
  name: example-stream
  namespace: default
spec:
  forProvider:
    assumeRolePolicy: |
      {
        "Version": "2012-10-17",
        "Statement": [{
          "Effect": "Allow",
          "Principal": {"Service": "firehose.amazonaws.com"},
          "Action": "sts:AssumeRole"
        }]
      }
---
apiVersion: iam.candor.m.crossplane.io/v1beta1
kind: RolePolicy
metadata:
  name: example-stream
  namespace: default
spec:
  forProvider:
    roleRef:
      name: example-stream
    policy: |
      {
        "Version": "2012-10-17",
        "Statement": [{
          "Effect": "Allow",
          "Action": ["s3:AbortMultipartUpload", "s3:GetBucketLocation", "s3:ListBucket", "s3:PutObject"],
          "Resource": "arn:aws:s3:::candor-example-*"
        }]
      }
---
# Bucket names are global, so this one ends in a random word.
apiVersion: s3.candor.m.crossplane.io/v1beta1
kind: Bucket
metadata:
  name: example-stream
  namespace: default
  annotations:
    crossplane.io/external-name: candor-example-${Rand.RFC1123Subdomain}
spec:
  forProvider:
    region: us-east-1
    forceDestroy: true
