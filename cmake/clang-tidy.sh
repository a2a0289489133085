#!/usr/bin/env bash
# Usage: clang-tidy.sh BUILD_FOLDER FILE...   (from the project's root, after a build)
# Runs clang-tidy in parallel. A file is skipped when it, its headers, its compile command, the
# configuration and the tool are all as they were in a clean run.
set -euo pipefail

build=$1
shift
stamps=.cache/clang-tidy
mkdir -p "$stamps"

configuration=$(clang-tidy-19 --version && cat .clang-tidy tests/.clang-tidy)
# One line for each object: its source and then its headers from this project, split by tabs.
dependencies=$(ninja -C "$build" -t deps | awk -v root="$(pwd -P)/" '
  /^[^ ]/ { printf "\n" }
  sub(/^ +/, "") && index($0, root) == 1 { printf "%s\t", substr($0, length(root) + 1) }')

stamp_of() {
  local inputs
  IFS=$'\t' read -ra inputs < <(awk -F '\t' -v file="$1" '$1 == file' <<<"$dependencies") || true
  {
    echo "$configuration"
    grep -F "/$1" "$build/compile_commands.json" || true
    # Without a list of its headers, a file can never be taken as unchanged.
    if ((${#inputs[@]} > 0)); then sha256sum "${inputs[@]}"; else date +%s%N; fi
  } | sha256sum | cut -d ' ' -f 1
}

check() {
  local output
  if output=$(clang-tidy-19 --quiet -p "$1" "$2" 2>&1); then
    touch "$3"
  else
    echo "$output"
    return 1
  fi
}
export -f check

stale=()
for file in "$@"; do
  stamp=$stamps/$(stamp_of "$file")
  [[ -e $stamp ]] || stale+=("$file" "$stamp")
done
echo "clang-tidy: checking $((${#stale[@]} / 2)) of $# files"
((${#stale[@]} > 0)) || exit 0
printf '%s\0' "${stale[@]}" | xargs -0 -n 2 -P "$(nproc)" bash -c 'check "$@"' check "$build" || exit 1
