#!/usr/bin/env bash
# Stands in for `claude mcp add NAME -- COMMAND...` and Codex's equal: it starts the server and asks for its tools.
set -euo pipefail

[[ "$1 $2 $4" == "mcp add --" ]]
"$(dirname "$(realpath "$0")")/mcp_call.sh" tools/list '{}' "${@:5}" | jq -e '.tools | length > 0'
