# Installs provider-candor into a cluster that runs Crossplane v2.
# Set spec.package to the reference that you pushed with "make push".
---
apiVersion: pkg.crossplane.io/v1
kind: Provider
metadata:
  name: provider-candor
spec:
  package: ghcr.io/provider-candor/provider-candor:v0.1.0
  runtimeConfigRef:
    name: provider-candor
---
apiVersion: pkg.crossplane.io/v1beta1
kind: DeploymentRuntimeConfig
metadata:
  name: provider-candor
spec:
  # A fixed name, for the trust policy of an IRSA role or a Pod Identity association.
  serviceAccountTemplate:
    metadata:
      name: provider-candor
  deploymentTemplate:
    spec:
      selector: {}
      template:
        spec:
          securityContext:
            runAsNonRoot: true
            runAsUser: 2000
            runAsGroup: 2000
            seccompProfile:
              type: RuntimeDefault
          containers:
          - name: package-runtime
            # The old and the new pod overlap during a rollout, and only one may write.
            args:
            - --leader-election
            ports:
            - name: health
              containerPort: 8081
            livenessProbe:
              httpGet: {path: /healthz, port: health}
              periodSeconds: 20
              timeoutSeconds: 5
              failureThreshold: 6
            readinessProbe:
              httpGet: {path: /readyz, port: health}
              timeoutSeconds: 5
            # The limit leaves room for eight plugin processes, the default --max-plugins.
            resources:
              requests: {cpu: 100m, memory: 512Mi}
              limits: {memory: 2Gi}
            securityContext:
              allowPrivilegeEscalation: false
              readOnlyRootFilesystem: true
              capabilities:
                drop: [ALL]
            # Each plugin process listens on a socket in /tmp.
            volumeMounts:
            - name: tmp
              mountPath: /tmp
          volumes:
          - name: tmp
            emptyDir:
              sizeLimit: 64Mi
