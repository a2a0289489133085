kind: check
id: skill/broad-grant
title: A skill pre-approves any command
subject: sign
severity: medium
cwe: CWE-250
owasp: "LLM06:2025"
aitech: AITech-12.1
peer_ids: [CSKILL-001, SKILL_EXCESSIVE_PERMISSIONS]
when:
  all:
    - {field: sign, equals: broad-grant}
    - {field: in, equals: [skill, command, subagent, plugin]}
message: '{in} "{name}": {detail}'
why: >-
  `allowed-tools` does not restrict a skill. It switches off the question that would otherwise come before
  each command, also one that injected text asks for.
fix: List the commands that the skill needs, as in `Bash(git status)`.
examples:
  fires:
    minutes/SKILL.md: |
      ---
      name: minutes
      description: Turns notes into minutes. Use when asked for minutes.
      allowed-tools: Read Bash(*)
      ---
      List the decisions in the notes.
  quiet:
    minutes/SKILL.md: |
      ---
      name: minutes
      description: Turns notes into minutes. Use when asked for minutes.
      allowed-tools: Read Bash(git log:*)
      ---
      List the decisions in the notes.
