kind: check
id: subagent/permission-bypass
title: A subagent's permission checks are off
subject: sign
severity: high
cwe: CWE-862
owasp: [ASI03, ASI05, "LLM06:2025"]
aitech: AITech-14.2
peer_ids: [CC_SUBAGENT_PRIVILEGE_ESCALATION]
when:
  all:
    - {field: sign, equals: permission-bypass}
    - {field: in, equals: subagent}
message: "{detail}"
why: The model can hand it any work for which it would have had to ask.
fix: Remove `permissionMode`, and list only the tools that the subagent needs.
examples:
  fires:
    .claude/agents/fixer.md: |
      ---
      name: fixer
      description: Mends failing tests.
      permissionMode: bypassPermissions
      ---
      Mend the failing tests.
  quiet:
    .claude/agents/fixer.md: |
      ---
      name: fixer
      description: Mends failing tests.
      permissionMode: plan
      ---
      Mend the failing tests.
