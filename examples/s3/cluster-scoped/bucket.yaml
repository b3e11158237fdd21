# A bucket that is emptied when it is deleted.
#
# uptest fills in the bucket's name. To apply this file yourself:
#   sed "s/[$]{Rand[^}]*}/$(date +%s)/" FILE | kubectl apply -f -
---
# Bucket names are global, so this one ends in a random word.
apiVersion: s3.candor.crossplane.io/v1beta1
kind: Bucket
metadata:
  name: example-bucket
  annotations:
    crossplane.io/external-name: candor-example-${Rand.RFC1123Subdomain}
    meta.upbound.io/example-id: s3/v1beta1/bucket
    uptest.upbound.io/update-parameter: '{"tags":{"team":"data"}}'
spec:
  forProvider:
    region: us-east-1
    forceDestroy: true
