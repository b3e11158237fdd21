# A plugin, and the object in S3 that it is copied from.
#
# uptest fills in the bucket's name. To apply this file yourself:
#   sed "s/[$]{Rand[^}]*}/$(date +%s)/" FILE | kubectl apply -f -
---
apiVersion: kafkaconnect.candor.m.crossplane.io/v1beta1
kind: CustomPlugin
metadata:
  name: example-plugin
  namespace: default
  annotations:
    meta.upbound.io/example-id: kafkaconnect/v1beta1/customplugin
    uptest.upbound.io/update-parameter: '{"tags":{"team":"data"}}'
spec:
  forProvider:
    region: us-east-1
    name: example-plugin
    contentType: ZIP
    location:
      s3:
        bucketArnRef:
          name: example-plugin
        fileKeyRef:
          name: example-plugin
---
# Bucket names are global, so this one ends in a random word.
apiVersion: s3.candor.m.crossplane.io/v1beta1
kind: Bucket
metadata:
  name: example-plugin
  namespace: default
  annotations:
    crossplane.io/external-name: candor-example-${Rand.RFC1123Subdomain}
spec:
  forProvider:
    region: us-east-1
    forceDestroy: true
---
# An archive with no code in it. Put your own connector in its place.
apiVersion: s3.candor.m.crossplane.io/v1beta1
kind: Object
metadata:
  name: example-plugin
  namespace: default
spec:
  forProvider:
    region: us-east-1
    bucketRef:
      name: example-plugin
    key: plugins/example-plugin.zip
    contentType: application/zip
    contentBase64: UEsDBBQAAAAAAAAAIQAHx7auBgAAAAYAAAAGAAAAUkVBRE1FZW1wdHkKUEsBAhQDFAAAAAAAAAAhAAfHtq4GAAAABgAAAAYAAAAAAAAAAAAAAIABAAAAAFJFQURNRVBLBQYAAAAAAQABADQAAAAqAAAAAAA=
