#!/usr/bin/env bash
# Regenerates and tidies, then fails if that changed, added or removed a file.
# It compares with the work tree as it was, so uncommitted work does not count.
set -euo pipefail
cd "$(dirname "$0")/.."

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Prints the ID of a Git tree that holds the work tree, untracked files too.
snapshot() {
  GIT_INDEX_FILE=$scratch/index git add --all
  GIT_INDEX_FILE=$scratch/index git write-tree
}

before=$(snapshot)
make --no-print-directory generate
go mod tidy
after=$(snapshot)

if [[ $before != "$after" ]]; then
  git --no-pager diff --stat "$before" "$after"
  echo "These files were out of date and have been rewritten. Review and commit them." >&2
  exit 1
fi
echo "Generated files and go.mod are up to date."
