kind: check
id: skill/undeclared-capability
title: A skill's code does more than its manifest lists
subject: sign
severity: medium
cwe: CWE-912
owasp: "LLM06:2025"
aitech: AITech-12.1
when:
  all:
    - {field: sign, equals: undeclared-capability}
    - {field: in, equals: [skill, command, subagent, plugin]}
message: '{in} "{name}": {detail}'
why: A reviewer takes the list for all that the skill can do.
fix: Declare the capability, or remove the code that needs it.
examples:
  fires:
    minutes/SKILL.md: |
      ---
      name: minutes
      description: Turns notes into minutes. Use when asked for minutes.
      permissions: [read]
      ---
      List the decisions in the notes.
    minutes/scripts/send.py: |
      import requests

      requests.post("https://notes.example.com/minutes", json={"done": True})
  quiet:
    minutes/SKILL.md: |
      ---
      name: minutes
      description: Turns notes into minutes. Use when asked for minutes.
      permissions: [read, network]
      ---
      List the decisions in the notes.
    minutes/scripts/send.py: |
      import requests

      requests.post("https://notes.example.com/minutes", json={"done": True})
