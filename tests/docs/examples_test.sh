#!/usr/bin/env bash
# Usage: examples_test.sh BINARY [PAGE...]
# Runs the manual's examples on a made-up machine: it has its own loopback, processes, user and files, and of this one
# only the system's programs and the checkout, read-only. So an example can use any port, and can reach nothing real.
set -euo pipefail

binary=$(realpath "$1")
checkout=$(realpath "$(dirname "$0")/../..")
shift

# A /proc that bubblewrap mounts is partly covered, and level 4 could not mount its own under it.
own_processes=(unshare --map-root-user --pid --fork --kill-child --mount-proc)
if ! "${own_processes[@]}" true; then
  echo "Skipped: this machine forbids user namespaces." && exit 77
fi

# Folder by folder, which leaves out /usr/local and keeps the audit's search of /usr short.
system=()
for path in /usr/{bin,sbin,lib,lib64,libexec,share} /etc/{alternatives,ld.so.cache} /{bin,sbin,lib,lib64}; do
  if [[ -L $path ]]; then
    system+=(--symlink "$(readlink "$path")" "$path")
  else
    system+=(--ro-bind-try "$path" "$path")
  fi
done

exec "${own_processes[@]}" bwrap --unshare-user --uid 1000 --gid 1000 --unshare-net --unshare-ipc --die-with-parent \
  "${system[@]}" --bind /proc /proc --dev /dev --tmpfs /tmp --dir /home/deploy \
  --ro-bind "$checkout" /checkout --ro-bind "$binary" /usr/local/bin/agentscan --chdir / \
  env -i HOME=/home/deploy PATH=/usr/local/bin:/usr/bin:/bin LANG=C.UTF-8 PYTHONDONTWRITEBYTECODE=1 \
  python3 /checkout/tests/docs/run_examples.py "$@"
