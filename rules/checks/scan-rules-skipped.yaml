kind: check
id: scan/rules-skipped
title: Some rules need a newer release
subject: repo
severity: info
peer_ids: META-005
when: {field: skipped_rules, is: set}
message: "these rule files need a newer agentscan, and were left out: {skipped_rules}"
why: What they look for was not checked.
fix: Upgrade agentscan.
examples:
  fires:
    agent.py: |
      print("hello")
    rules/later.yaml: |
      kind: apis
      requires: "999.0"
  quiet:
    agent.py: |
      print("hello")
