kind: check
id: settings/blanket-grant
title: A permission rule approves every use of a tool
subject: sign
severity: high
cwe: CWE-183
owasp: [ASI05, "LLM06:2025"]
aitech: AITech-12.1
peer_ids: [CC_WILDCARD_PERMISSION, CC_MCP_UNCONSTRAINED]
when: {field: sign, equals: blanket-grant}
message: "{detail}"
why: >-
  An interpreter or a package runner runs whatever follows it, so such a rule allows as much as `Bash` does.
  A list of denied commands is easy to get around.
fix: Allow whole commands, such as `Bash(npm test)` or `Bash(npx tsc *)`.
examples:
  fires:
    .claude/settings.json: |
      {"permissions": {"allow": ["Bash(*)"]}}
  quiet:
    .claude/settings.json: |
      {"permissions": {"allow": ["Bash(npx tsc *)"], "deny": ["Bash(sudo *)"]}}
