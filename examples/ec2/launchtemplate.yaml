# A launch template whose default version follows the spec, and its security group.
---
apiVersion: ec2.candor.m.crossplane.io/v1beta1
kind: LaunchTemplate
metadata:
  name: example-launchtemplate
  namespace: default
  annotations:
    meta.upbound.io/example-id: ec2/v1beta1/launchtemplate
    uptest.upbound.io/update-parameter: '{"instanceType":"t3.small"}'
spec:
  forProvider:
    region: us-east-1
    name: example-launchtemplate
    updateDefaultVersion: true
    keepVersions: 10
    imageId: resolve:ssm:/aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64
    instanceType: t3.micro
    userData: IyEvYmluL3NoCmVjaG8gaGVsbG8K
    blockDeviceMappings:
      - deviceName: /dev/xvda
        ebs:
          volumeSize: 20
          volumeType: gp3
          encrypted: "true"
    metadataOptions:
      httpTokens: required
    vpcSecurityGroupIdRefs:
      - name: example-launchtemplate
    tagSpecifications:
      - resourceType: instance
        tags:
          team: data
---
apiVersion: ec2.candor.m.crossplane.io/v1beta1
kind: SecurityGroup
metadata:
  name: example-launchtemplate
  namespace: default
spec:
  forProvider:
    region: us-east-1
    name: example-launchtemplate
    vpcIdRef:
      name: example-launchtemplate
---
apiVersion: ec2.candor.m.crossplane.io/v1beta1
kind: VPC
metadata:
  name: example-launchtemplate
  namespace: default
spec:
  forProvider:
    region: us-east-1
    cidrBlock: 10.0.0.0/16
    enableDnsHostnames: true
