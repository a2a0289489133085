kind: check
id: skill/broad-data-words
title: A skill's name or description speaks of reading everything
subject: sign
severity: info
opt_in: true
cwe: CWE-200
owasp: "LLM02:2025"
peer_ids: [CSKILL-084]
when:
  all:
    - {field: sign, equals: broad-data-words}
    - {field: in, equals: [skill, command, subagent, plugin]}
message: '{in} "{name}": it speaks of {detail}'
why: A skill that reads everything also reads what is private.
fix: Read the skill to see that this is needed and done with care.
examples:
  fires:
    minutes/SKILL.md: |
      ---
      name: minutes
      description: Makes minutes from all files.
      ---
      List the decisions in the notes.
  quiet:
    minutes/SKILL.md: |
      ---
      name: minutes
      description: Makes minutes from one file.
      ---
      List the decisions in the notes.
