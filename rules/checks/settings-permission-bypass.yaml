kind: check
id: settings/permission-bypass
title: An assistant's permission checks are off
subject: sign
severity: high
cwe: CWE-862
owasp: [ASI05, "LLM06:2025"]
aitech: AITech-14.2
peer_ids: [CSDK-201, CC_BYPASS_PERMISSIONS]
when:
  all:
    - {field: sign, equals: permission-bypass}
    - {not: {field: in, equals: subagent}}
message: "{detail}"
why: >-
  Any text that the model reads can then run commands and change files, for everyone who uses these
  settings.
fix: Use the default mode, and allow the commands that the work needs.
examples:
  fires:
    .claude/settings.json: |
      {"permissions": {"defaultMode": "bypassPermissions"}}
  quiet:
    .claude/settings.json: |
      {"permissions": {"defaultMode": "default", "disableBypassPermissionsMode": "disable"}}
