kind: check
id: settings/outside-project
title: Files outside the project are open to the assistant
subject: sign
severity: high
cwe: CWE-732
owasp: [ASI03, "LLM06:2025"]
aitech: AITech-8.3
peer_ids: [CC_FS_WRITE_OUTSIDE_ROOT]
when: {field: sign, equals: outside-project}
message: "{detail}"
why: A home folder holds keys, and files that are run at each login.
fix: Narrow the path to the folder that the work needs.
examples:
  fires:
    .claude/settings.json: |
      {"permissions": {"allow": ["Edit(~/**)"]}}
  quiet:
    .claude/settings.json: |
      {"permissions": {"allow": ["Edit(/src/**)"], "deny": ["Edit(~/**)"]}}
