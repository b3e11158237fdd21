# A text file, and its bucket.
#
# uptest fills in the bucket's name. To apply this file yourself:
#   sed "s/[$]{Rand[^}]*}/$(date +%s)/" FILE | kubectl apply -f -
---
apiVersion: s3.candor.m.crossplane.io/v1beta1
kind: Object
metadata:
  name: example-object
  namespace: default
  annotations:
    meta.upbound.io/example-id: s3/v1beta1/object
    uptest.upbound.io/update-parameter: '{"cacheControl":"no-cache"}'
spec:
  forProvider:
    region: us-east-1
    bucketRef:
      name: example-object
    key: greeting.txt
    contentType: text/plain
    content: Hello
---
# Bucket names are global, so this one ends in a random word.
apiVersion: s3.candor.m.crossplane.io/v1beta1
kind: Bucket
metadata:
  name: example-object
  namespace: default
  annotations:
    crossplane.io/external-name: candor-example-${Rand.RFC1123Subdomain}
spec:
  forProvider:
    region: us-east-1
    forceDestroy: true
