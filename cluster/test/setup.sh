#!/usr/bin/env bash
# uptest's set-up script. It gives the installed provider default ProviderConfigs
# for a real account.
#
#   UPTEST_CLOUD_CREDENTIALS   the text of an AWS credentials file
#   UPTEST_COCKROACH_API_KEY   optional: a CockroachDB Cloud API key
set -euo pipefail

: "${UPTEST_CLOUD_CREDENTIALS:?set it to the text of an AWS credentials file}"
kubectl=${KUBECTL:-kubectl}
namespace=${CROSSPLANE_NAMESPACE:-crossplane-system}

# The secrets go through pipes, so that they show in no process list.
"$kubectl" --namespace "$namespace" create secret generic uptest-credentials --dry-run=client --output yaml \
  --from-file=credentials=<(printf %s "$UPTEST_CLOUD_CREDENTIALS") \
  --from-file=apiKey=<(printf %s "${UPTEST_COCKROACH_API_KEY:-}") |
  "$kubectl" apply --server-side --filename -

"$kubectl" wait --for condition=Established --timeout 5m \
  crd/clusterproviderconfigs.candor.m.crossplane.io crd/providerconfigs.candor.crossplane.io

cockroach=
if [[ -n ${UPTEST_COCKROACH_API_KEY:-} ]]; then
  cockroach="cockroachCloud: {apiKeySecretRef: {namespace: $namespace, name: uptest-credentials, key: apiKey}}"
fi

apply_config() {
  "$kubectl" apply --server-side --filename - <<YAML
apiVersion: $1
kind: $2
metadata:
  name: default
spec:
  credentials:
    source: Secret
    secretRef: {namespace: $namespace, name: uptest-credentials, key: credentials}
  $cockroach
YAML
}
apply_config candor.m.crossplane.io/v1beta1 ClusterProviderConfig
apply_config candor.crossplane.io/v1beta1 ProviderConfig
