# Put in your own cluster, network and plugin archive.
---
apiVersion: platform.example.org/v1alpha1
kind: ConnectorPipeline
metadata:
  name: orders
  namespace: default
spec:
  region: us-east-1
  topic: orders
  kafka:
    clusterName: events
    bootstrapServers: b-1.events.example.com:9098
    subnetIds: [subnet-0123456789abcdef0, subnet-0123456789abcdef1]
    securityGroupIds: [sg-0123456789abcdef0]
  plugin:
    bucketArn: arn:aws:s3:::example-artifacts
    fileKey: confluentinc-kafka-connect-s3.zip
