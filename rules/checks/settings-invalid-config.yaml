kind: check
id: settings/invalid-config
title: An assistant's config file cannot be read
subject: sign
severity: low
peer_ids: [CC_SETTINGS_UNPARSEABLE]
when: {field: sign, equals: invalid-config}
message: this file is {detail}
why: >-
  Its servers, hooks and rules were not checked. The client is likely to ignore it too, with its deny rules.
fix: Mend the file at that line.
examples:
  fires:
    .mcp.json: "{}"
    .claude/settings.json: |
      {"permissions": {"deny": ["Read(./.env)"}}
  quiet:
    .claude/settings.json: |
      // Comments and trailing commas are read.
      {"permissions": {"deny": ["Read(./.env)",]}}
