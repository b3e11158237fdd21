#!/usr/bin/env bash
# Installs the conda-forge packages pinned in hack/tools/conda.txt into
# .tools/conda, and links their programs into .tools/bin. It downloads nothing
# when the pinned versions are already there.
set -euo pipefail

MICROMAMBA_RELEASE=2.3.3-0

cd "$(dirname "$0")/.."
tools=$PWD/.tools
prefix=$tools/conda
pins=hack/tools/conda.txt

installed() {
  local name version
  while IFS='=' read -r name version; do
    compgen -G "$prefix/conda-meta/${name}-${version}[-.]*.json" >/dev/null || return 1
  done <"$pins"
}

download_micromamba() {
  local platform url sum
  case "$(uname -s)-$(uname -m)" in
    Linux-x86_64) platform=linux-64 ;;
    Linux-aarch64) platform=linux-aarch64 ;;
    Darwin-x86_64) platform=osx-64 ;;
    Darwin-arm64) platform=osx-arm64 ;;
    *) echo "There is no micromamba for $(uname -sm). Put mamba or conda on PATH." >&2 && return 1 ;;
  esac
  url=https://github.com/mamba-org/micromamba-releases/releases/download/$MICROMAMBA_RELEASE/micromamba-$platform
  if ! curl -fsSL --retry 3 -o "$1.part" "$url"; then
    echo "Cannot download micromamba. Put micromamba, mamba or conda on PATH." >&2
    return 1
  fi
  sum=$({ sha256sum "$1.part" 2>/dev/null || shasum -a 256 "$1.part"; } | cut -c1-64)
  if [[ $sum != "$(curl -fsSL --retry 3 "$url.sha256" | cut -c1-64)" ]]; then
    echo "The download of $url does not match its published checksum." >&2
    return 1
  fi
  chmod +x "$1.part"
  mv "$1.part" "$1"
}

mkdir -p "$tools/bin"
if ! installed; then
  if ! installer=$(command -v micromamba || command -v mamba || command -v conda); then
    installer=$tools/bin/micromamba
    [[ -x $installer ]] || download_micromamba "$installer"
    export MAMBA_ROOT_PREFIX=$tools/mamba
  fi
  echo "Installing $(xargs <"$pins") into .tools/conda"
  rm -rf "$prefix"
  "$installer" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge --file "$pins"
fi

for program in golangci-lint kube-apiserver kube-controller-manager kubectl moto_server; do
  ln -sf "../conda/bin/$program" "$tools/bin/$program"
done
cd "$tools/bin"
ln -sf ../conda/plugins/*/hashicorp/aws/*/*/terraform-provider-aws_v* terraform-provider-aws
