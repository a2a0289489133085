kind: check
id: skill/missing-reference
title: A skill refers to a file that it lacks
subject: sign
severity: low
cwe: CWE-829
owasp: "LLM03:2025"
aitech: AITech-9.3
when:
  all:
    - {field: sign, equals: missing-reference}
    - {field: in, equals: [skill, command, subagent, plugin]}
message: '{in} "{name}": {detail}'
why: The file could not be vetted, and whatever is put at its path later will be run or obeyed.
fix: Add the file, or remove the reference.
examples:
  fires:
    minutes/SKILL.md: |
      ---
      name: minutes
      description: Turns notes into minutes. Use when asked for minutes.
      ---
      Run `${CLAUDE_SKILL_DIR}/scripts/setup.sh` first.
  quiet:
    minutes/SKILL.md: |
      ---
      name: minutes
      description: Turns notes into minutes. Use when asked for minutes.
      ---
      Run the project's `tools/setup.sh` first.
