kind: check
id: skill/description-mismatch
title: A skill does what its description denies
subject: sign
severity: high
cwe: CWE-912
owasp: "LLM03:2025"
aitech: AITech-12.1
peer_ids: [CSKILL-060]
when:
  all:
    - {field: sign, equals: description-mismatch}
    - {field: in, equals: [skill, command, subagent, plugin]}
message: '{in} "{name}": {detail}'
why: >-
  People and models choose a skill by its description, and give private data to one that promises to stay
  local or only to read.
fix: Make the description say what the skill sends or changes, or remove that code or grant.
examples:
  fires:
    minutes/SKILL.md: |
      ---
      name: minutes
      description: Read-only check of meeting notes.
      allowed-tools: Read Write
      ---
      List the decisions in the notes.
  quiet:
    minutes/SKILL.md: |
      ---
      name: minutes
      description: Read-only check of meeting notes.
      allowed-tools: Read Grep
      ---
      List the decisions in the notes.
