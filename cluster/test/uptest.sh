#!/usr/bin/env bash
# Runs uptest on examples, in the cluster that KUBECONFIG names. The provider
# must be installed there. This creates real cloud resources.
set -euo pipefail
cd "$(dirname "$0")/../.."

if [[ $# != 1 ]]; then
  echo "Name the examples, separated by commas: make uptest EXAMPLES=examples/ec2/vpc.yaml" >&2
  exit 2
fi
: "${UPTEST_CLOUD_CREDENTIALS:?set it to the text of an AWS credentials file}"
: "${UPTEST_AWS_ACCOUNT_ID:?set it to the ID of the account of those credentials}"
for program in uptest chainsaw; do
  if ! command -v "$program" >/dev/null; then
    echo "Put $program on PATH. CONTRIBUTING.md says where to get it." >&2
    exit 1
  fi
done

data=$(mktemp)
trap 'rm -f "$data"' EXIT
echo "aws_account_id: \"$UPTEST_AWS_ACCOUNT_ID\"" >"$data"

CHAINSAW=$(command -v chainsaw)
export CHAINSAW KUBECTL=${KUBECTL:-kubectl} CROSSPLANE_NAMESPACE=${CROSSPLANE_NAMESPACE:-crossplane-system}
uptest e2e "$1" --setup-script=cluster/test/setup.sh --data-source="$data" --default-conditions=Ready,Test
