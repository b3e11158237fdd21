name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  check:
    uses: ./.github/workflows/ci.yml

  release:
    needs: check
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    permissions:
      contents: write
      packages: write
    env:
      CGO_ENABLED: "0"
      GOFLAGS: -trimpath
      VERSION: ${{ github.ref_name }}
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
          cache: false
      # These flags give another image than the one that the check ran.
      - name: Test the package
        run: make e2e E2E_FLAGS='-run TestPackage'
      - name: Push the package
        run: |
          echo "IMAGE=ghcr.io/${GITHUB_REPOSITORY,,}" >>"$GITHUB_ENV"
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$GH_TOKEN"
          make push IMAGE="ghcr.io/${GITHUB_REPOSITORY,,}"
      - name: Publish the install manifest and the kubectl plugin
        run: |
          mkdir release
          sed "s|^  package: .*|  package: $IMAGE:$VERSION|" cluster/install.yaml >release/install.yaml
          for platform in linux/amd64 linux/arm64 darwin/arm64; do
            GOOS=${platform%/*} GOARCH=${platform#*/} go build -o "release/kubectl-candor-${platform/\//-}" \
              -ldflags "-s -w -X $(go list -m)/internal/version.Version=$VERSION" ./cmd/kubectl-candor
          done
          gh release create "$VERSION" --verify-tag --generate-notes release/*
