apiVersion: cockroach.{{.API}}
kind: Cluster
metadata:
  name: {{.Name}}
spec:
  forProvider:
    name: {{.Name}}
    cloudProvider: AWS
    plan: ADVANCED
    networkVisibility: PRIVATE
    dedicated: {numVirtualCpus: 4}
    regions:
    - name: {{.Region}}
      nodeCount: {{if eq .Flip 1}}3{{else}}4{{end}}
    labels: {edit: "{{.Edit}}"}
---
apiVersion: cockroach.{{.API}}
kind: CMEK
metadata:
  name: {{.Name}}
spec:
  forProvider:
    clusterIdRef:
      name: {{.Name}}
    rotationToken: edit-{{.Edit}}
    regions:
    - region: {{.Region}}
      key: &key {type: AWS_KMS, uri: "{{.Key}}", authPrincipal: "{{.Role}}"}
    - {region: us-east-1, key: *key}
    - {region: us-east-2, key: *key}
    additionalRegions:
    - {name: us-east-1, nodeCount: 3}
    - {name: us-east-2, nodeCount: 3}
