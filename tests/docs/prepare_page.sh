#!/usr/bin/env bash
# Usage: prepare_page.sh PAGE
# Does what one page takes to have happened before its first example.
set -euo pipefail

scan() { agentscan scan --quiet >/dev/null || (($? == 1)); }

case $1 in
  README) rm my-agent/manifest.yaml ;;
  fleets | reports) agentscan vulndb pull --quiet --ecosystem PyPI >/dev/null ;;
  registry)
    rm -r ./* .git .integrations
    echo "project: bot" >.agentscan/config.yaml
    cp -r /checkout/fixtures/demo/* . && scan
    sed -i 's/return run(.*/return ""/' tools/logs.py && scan
    cp /checkout/fixtures/demo/tools/logs.py tools && scan
    ;;
esac
