#!/usr/bin/env bash
# Usage: mcp_call.sh METHOD PARAMS SERVER...
# Stands in for an MCP client, and prints the result of one call.
set -euo pipefail

jq -nc --arg method "$1" --argjson params "$2" '
  {id: 1, method: "initialize", params: {protocolVersion: "2025-06-18", capabilities: {},
                                         clientInfo: {name: "test", version: "1"}}},
  {method: "notifications/initialized"},
  {id: 2, $method, $params} | .jsonrpc = "2.0"' | "${@:3}" | jq -e 'select(.id == 2).result'
