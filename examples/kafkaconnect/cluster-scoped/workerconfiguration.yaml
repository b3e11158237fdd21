# Properties for the workers of a connector.
---
apiVersion: kafkaconnect.candor.crossplane.io/v1beta1
kind: WorkerConfiguration
metadata:
  name: example-workers
  annotations:
    meta.upbound.io/example-id: kafkaconnect/v1beta1/workerconfiguration
    uptest.upbound.io/update-parameter: '{"tags":{"team":"data"}}'
spec:
  forProvider:
    region: us-east-1
    name: example-workers
    propertiesFileContent: |
      key.converter=org.apache.kafka.connect.storage.StringConverter
      value.converter=org.apache.kafka.connect.json.JsonConverter
