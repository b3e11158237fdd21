apiVersion: meta.pkg.crossplane.io/v1
kind: Provider
metadata:
  name: provider-candor
  annotations:
    meta.crossplane.io/maintainer: The provider-candor authors
    meta.crossplane.io/source: github.com/provider-candor/provider-candor
    meta.crossplane.io/license: Apache-2.0
    meta.crossplane.io/description: AWS and CockroachDB Cloud resources whose conditions tell the truth.
    meta.crossplane.io/readme: |
      provider-candor manages MSK Connect, MSK, Route 53 Resolver, EC2 launch
      templates, MWAA Serverless and CockroachDB Cloud, with the networking, IAM,
      storage and keys that they need. A resource is Ready only while the service
      itself says that it is usable, and a failure shows the cloud's reason on
      the object.
spec:
  capabilities:
    - safe-start
  crossplane:
    version: ">=v2.0.0-0"
