kind: check
id: skill/duplicate-grant
title: A skill lists a tool twice
subject: sign
severity: info
peer_ids: [CSKILL-061]
when:
  all:
    - {field: sign, equals: duplicate-grant}
    - {field: in, equals: [skill, command, subagent, plugin]}
message: '{in} "{name}": {detail}'
why: The second entry does nothing, and may have been meant as another tool.
fix: Remove one of the two.
examples:
  fires:
    minutes/SKILL.md: |
      ---
      name: minutes
      description: Turns notes into minutes. Use when asked for minutes.
      allowed-tools: Read Grep Read
      ---
      List the decisions in the notes.
  quiet:
    minutes/SKILL.md: |
      ---
      name: minutes
      description: Turns notes into minutes. Use when asked for minutes.
      allowed-tools: Read Grep
      ---
      List the decisions in the notes.
