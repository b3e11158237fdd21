#!/usr/bin/env bash
# Runs a command in a network namespace that has only a loopback interface.
# Crossplane and its functions listen on every interface, on fixed ports too.
set -euo pipefail

unshare=(unshare --net)
[[ $EUID == 0 ]] || unshare+=(--map-root-user)

if "${unshare[@]}" ip link set lo up 2>/dev/null; then
  exec "${unshare[@]}" sh -c 'ip link set lo up && exec "$@"' sh "$@"
fi
echo "This system allows no network namespace, so Crossplane's metrics ports will be open on every interface." >&2
exec "$@"
