kind: check
id: settings/ineffective-rule
title: A permission rule has no effect
subject: sign
severity: medium
cwe: CWE-1164
owasp: ["LLM06:2025"]
peer_ids: [CC_DENY_SHADOWED]
when: {field: sign, equals: ineffective-rule}
message: "{detail}"
why: The client accepts the rule and never applies it. What it seems to forbid is still possible.
fix: Rewrite or remove the rule. For a path, use `Edit(path)` or `Read(path)`.
examples:
  fires:
    .claude/settings.json: |
      {"permissions": {"deny": ["Write(./secrets/**)"]}}
  quiet:
    .claude/settings.json: |
      {"permissions": {"deny": ["Edit(./secrets/**)"]}}
