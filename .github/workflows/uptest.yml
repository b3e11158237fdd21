# Runs examples against a real account, which costs money. It needs a GitHub
# environment named uptest with the secrets and the variable used below, and a
# package that anyone may pull. It has not yet been run against a real account.
name: uptest

on:
  workflow_dispatch:
    inputs:
      package:
        description: The package to test, as REGISTRY/REPOSITORY:TAG
        required: true
      examples:
        description: Example files, separated by commas
        default: examples/kafkaconnect/workerconfiguration.yaml

permissions:
  contents: read

# The examples have fixed cloud names.
concurrency: uptest

jobs:
  uptest:
    runs-on: ubuntu-24.04
    timeout-minutes: 350
    environment: uptest
    env:
      PACKAGE: ${{ inputs.package }}
      EXAMPLES: ${{ inputs.examples }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
      - name: Install uptest and Chainsaw
        run: |
          mkdir -p "$RUNNER_TEMP/bin" && cd "$RUNNER_TEMP/bin"
          curl -fsSL -o uptest https://github.com/crossplane/uptest/releases/download/v2.2.0/uptest_linux-amd64
          curl -fsSL https://github.com/kyverno/chainsaw/releases/download/v0.2.13/chainsaw_linux_amd64.tar.gz | tar -xz chainsaw
          chmod +x uptest
          echo "$PWD" >>"$GITHUB_PATH"
      - name: Start a cluster with Crossplane and the provider
        run: |
          kind create cluster --wait 5m
          helm install crossplane crossplane --repo https://charts.crossplane.io/stable --version 2.4.3 \
            --namespace crossplane-system --create-namespace --wait
          sed "s|^  package: .*|  package: $PACKAGE|" cluster/install.yaml | kubectl apply --filename -
          kubectl wait provider.pkg/provider-candor --for condition=Healthy --timeout 10m
      - run: make uptest
        env:
          UPTEST_CLOUD_CREDENTIALS: ${{ secrets.UPTEST_CLOUD_CREDENTIALS }}
          UPTEST_COCKROACH_API_KEY: ${{ secrets.UPTEST_COCKROACH_API_KEY }}
          UPTEST_AWS_ACCOUNT_ID: ${{ vars.UPTEST_AWS_ACCOUNT_ID }}
      - name: Delete what a failed run left in the account
        if: failure() || cancelled()
        run: |
          kubectl annotate managed --all --all-namespaces crossplane.io/paused-
          kubectl delete managed --all --all-namespaces --timeout 60m
