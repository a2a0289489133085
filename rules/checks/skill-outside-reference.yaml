kind: check
id: skill/outside-reference
title: A skill depends on a file outside its folder
subject: sign
severity: medium
cwe: CWE-829
owasp: "LLM03:2025"
aitech: AITech-9.3
when:
  all:
    - {field: sign, equals: outside-reference}
    - {field: in, equals: [skill, command, subagent, plugin]}
message: '{in} "{name}": {detail}'
why: >-
  That file is not installed with the skill, so what is found at its path later may not be what was vetted.
fix: Move the file into the skill's folder.
examples:
  fires:
    minutes/SKILL.md: |
      ---
      name: minutes
      description: Turns notes into minutes. Use when asked for minutes.
      ---
      Run `../tools/setup.sh` first.
  quiet:
    minutes/SKILL.md: |
      ---
      name: minutes
      description: Turns notes into minutes. Use when asked for minutes.
      ---
      See also [agendas](../agenda/SKILL.md).
    agenda/SKILL.md: |
      ---
      name: agenda
      description: Drafts an agenda.
      ---
      List the topics.
