# Properties for the brokers of a Kafka cluster.
---
apiVersion: kafka.candor.crossplane.io/v1beta1
kind: Configuration
metadata:
  name: example-brokers
  annotations:
    meta.upbound.io/example-id: kafka/v1beta1/configuration
    uptest.upbound.io/update-parameter: '{"description":"Creates topics on first use"}'
spec:
  forProvider:
    region: us-east-1
    name: example-brokers
    kafkaVersions: ["3.6.0"]
    serverProperties: |
      auto.create.topics.enable=true
