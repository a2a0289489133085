kind: check
id: skill/agent-bound
title: A skill is tied to one agent
subject: sign
severity: info
opt_in: true
peer_ids: [CSKILL-071]
when:
  all:
    - {field: sign, equals: agent-bound}
    - {field: in, equals: [skill, command, subagent, plugin]}
message: '{in} "{name}": it runs only in the agent {detail}'
why: It may not work, or may have other rights, where that agent is missing or differs.
fix: Remove `agent` unless the skill needs it.
examples:
  fires:
    minutes/SKILL.md: |
      ---
      name: minutes
      description: Turns notes into minutes. Use when asked for minutes.
      context: fork
      agent: clerk
      ---
      List the decisions in the notes.
  quiet:
    minutes/SKILL.md: |
      ---
      name: minutes
      description: Turns notes into minutes. Use when asked for minutes.
      context: fork
      ---
      List the decisions in the notes.
