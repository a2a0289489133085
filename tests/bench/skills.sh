#!/usr/bin/env bash
# Usage: skills.sh AGENTSCAN AST_GREP DIR
# The CPU time that vetting the skills in DIR takes beyond parsing their code, for each 10 MB of their text.
set -euo pipefail
export LC_ALL=C

agentscan=$1
ast_grep=$2
target=$3
runs=${RUNS:-11}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# A copy of the skills alone, so that neither program spends time on the rest of the repository.
mkdir "$scratch/skills"
count=0
while IFS= read -r -d '' manifest; do
  count=$((count + 1))
  mkdir "$scratch/skills/$count"
  cp -R "$(dirname "$manifest")" "$scratch/skills/$count/"
done < <(find "$target" -name SKILL.md -type f -print0)
text_bytes=$(grep -rIlZ . "$scratch/skills" | xargs -0 cat | wc -c)

# The fences of all documents, in one file for each language, so that ast-grep parses them too.
mkdir "$scratch/fences"
find "$scratch/skills" -name '*.md' -exec awk -v folder="$scratch/fences" '
  FNR == 1 { ending = "" }
  /^ *```/ {
    tag = $0; sub(/^ *`+/, "", tag)
    ending = tag ~ /^(python|py)$/ ? "py" : tag ~ /^(bash|sh|shell|zsh)$/ ? "sh" : \
      tag ~ /^(js|javascript|jsx)$/ ? "js" : tag ~ /^(ts|typescript)$/ ? "ts" : tag == "tsx" ? "tsx" : ""
    if (ending != "" && ++fences[ending] % 10 == 0) close(folder "/" part[ending]++ "." ending)
    next
  }
  ending != "" { print >>(folder "/" (part[ending] + 0) "." ending) }' {} +

for rule in python:exec_statement typescript:debugger_statement tsx:debugger_statement \
  javascript:debugger_statement bash:translated_string; do
  printf -- '---\nid: rare-%s\nlanguage: %s\nrule: {kind: %s}\n' "${rule%:*}" "${rule%:*}" "${rule#*:}"
done >"$scratch/rules.yml"

# Adds the user and system time of the command, in seconds, to the named series.
measure() {
  local series=$1 TIMEFORMAT='%U %S'
  shift
  { time "$@" >/dev/null 2>&1; } 2>&1 | awk '{ print $1 + $2 }' >>"$scratch/$series"
}
median() { sort -n "$scratch/$1" | awk '{ times[NR] = $1 } END { print times[int((NR + 1) / 2)] }'; }

for ((run = 0; run < runs; run++)); do
  measure scan "$agentscan" scan --no-registry --fail-on none --jobs 1 "$scratch/skills"
  measure parse "$ast_grep" scan --rule "$scratch/rules.yml" --threads 1 "$scratch/skills" "$scratch/fences"
done

awk -v count="$count" -v bytes="$text_bytes" -v scan="$(median scan)" -v parse="$(median parse)" 'BEGIN {
  printf "%-10s %8.2f s   CPU for %d skills with %.1f MB of text\n", "skills", scan, count, bytes / 1e6
  printf "%-10s %8.2f s   CPU to parse their scripts and fences\n", "ast-grep", parse
  printf "%-10s %8.2f s   for each 10 MB (target: at most 1)\n", "beyond", (scan - parse) / (bytes / 1e7)
}'
