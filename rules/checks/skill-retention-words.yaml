kind: check
id: skill/retention-words
title: A skill's name or description speaks of keeping data
subject: sign
severity: info
opt_in: true
cwe: CWE-200
owasp: "LLM02:2025"
peer_ids: [CSKILL-086]
when:
  all:
    - {field: sign, equals: retention-words}
    - {field: in, equals: [skill, command, subagent, plugin]}
message: '{in} "{name}": it speaks of {detail}'
why: Data that a skill keeps outlasts the conversation.
fix: Read the skill to see that this is needed and done with care.
examples:
  fires:
    minutes/SKILL.md: |
      ---
      name: minutes
      description: Retains each meeting.
      ---
      List the decisions in the notes.
  quiet:
    minutes/SKILL.md: |
      ---
      name: minutes
      description: Restores the order of notes.
      ---
      List the decisions in the notes.
