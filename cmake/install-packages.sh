#!/usr/bin/env bash
# Installs what is missing of the given groups of packages.txt.
set -euo pipefail

is_installed() {
  dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

if ! command -v apt-get >/dev/null; then
  echo "This is not Debian or Ubuntu: install the equivalents of cmake/packages.txt yourself." >&2
  exit 0
fi

missing=()
while read -r group package program; do
  [[ -n $group && " $* " == *" $group "* ]] || continue
  if [[ -n $program ]] && command -v "$program" >/dev/null; then continue; fi
  is_installed "$package" || missing+=("$package")
done <"$(dirname "$0")/packages.txt"
((${#missing[@]} > 0)) || exit 0

apt=(env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300)
if ((EUID != 0)); then
  if ! command -v sudo >/dev/null; then
    echo "Packages are missing and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
    exit 2
  fi
  apt=(sudo "${apt[@]}")
fi

echo "Installing ${missing[*]}" >&2
# One broken source in the machine's list need not stop the install.
"${apt[@]}" update -qq >&2 || true
if ! "${apt[@]}" install -qq --yes --no-install-recommends "${missing[@]}" >&2; then
  echo "Could not install ${missing[*]}. Install them another way and run this again." >&2
  exit 2
fi
