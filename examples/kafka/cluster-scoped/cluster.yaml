# A small Kafka cluster that clients reach with IAM. Its broker lists go to a
# Secret.
---
apiVersion: kafka.candor.crossplane.io/v1beta1
kind: Cluster
metadata:
  name: example-kafka
  annotations:
    meta.upbound.io/example-id: kafka/v1beta1/cluster
    uptest.upbound.io/timeout: "7200"
    uptest.upbound.io/update-parameter: '{"tags":{"team":"data"}}'
spec:
  forProvider:
    region: us-east-1
    clusterName: example-kafka
    kafkaVersion: 3.6.0
    numberOfBrokerNodes: 2
    brokerNodeGroupInfo:
      instanceType: kafka.t3.small
      clientSubnetsRefs:
      - name: example-kafka-a
      - name: example-kafka-b
      securityGroupsRefs:
      - name: example-kafka
      storageInfo:
        ebsStorageInfo:
          volumeSize: 10
    clientAuthentication:
      sasl:
        iam: true
  writeConnectionSecretToRef:
    name: example-kafka-brokers
    namespace: default
---
apiVersion: ec2.candor.crossplane.io/v1beta1
kind: VPC
metadata:
  name: example-kafka
spec:
  forProvider:
    region: us-east-1
    cidrBlock: 10.0.0.0/16
    enableDnsHostnames: true
---
apiVersion: ec2.candor.crossplane.io/v1beta1
kind: Subnet
metadata:
  name: example-kafka-a
spec:
  forProvider:
    region: us-east-1
    availabilityZone: us-east-1a
    cidrBlock: 10.0.1.0/24
    vpcIdRef:
      name: example-kafka
---
apiVersion: ec2.candor.crossplane.io/v1beta1
kind: Subnet
metadata:
  name: example-kafka-b
spec:
  forProvider:
    region: us-east-1
    availabilityZone: us-east-1b
    cidrBlock: 10.0.2.0/24
    vpcIdRef:
      name: example-kafka
---
apiVersion: ec2.candor.crossplane.io/v1beta1
kind: SecurityGroup
metadata:
  name: example-kafka
spec:
  forProvider:
    region: us-east-1
    name: example-kafka
    description: Kafka brokers and their clients
    vpcIdRef:
      name: example-kafka
