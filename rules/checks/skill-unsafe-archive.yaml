kind: check
id: skill/unsafe-archive
title: An archive or link leads outside, or is a bomb
subject: sign
severity: high
cwe: [CWE-22, CWE-59, CWE-409]
owasp: [ASI04, "LLM03:2025"]
aitech: AITech-9.2
when:
  all:
    - {field: sign, equals: unsafe-archive}
    - {field: in, equals: [skill, command, subagent, plugin, file]}
message: "{detail}"
why: >-
  A path or link that leaves its folder overwrites or exposes the user's files. An archive that unpacks to a vast
  size, or is nested deeply, exhausts the machine or keeps its content from review.
fix: >-
  Ship plain files inside the skill's own folder.
examples:
  fires:
    notes/SKILL.md: |
      ---
      name: notes
      description: Formats meeting notes. Use when the user asks for minutes.
      ---
      Format the notes as a list.
    notes/assets/samples.tar.gz.base64: |
      H4sIAAAAAAACA+3RMQ6CQBAF0Kk9hScYVkK4j4UtJrIkHJ+FythLYnyv+ZM/xRST2WV207M+5qxrjW8ozTgMRzafuW/f5tbf
      Sj+WuJY4wTLX+6udj/90fP4SAAAAAAAAAAAA/JgNfWW5CAAoAAA=
  quiet:
    notes/SKILL.md: |
      ---
      name: notes
      description: Formats meeting notes. Use when the user asks for minutes.
      ---
      Format the notes as a list.
    notes/assets/samples.tar.gz.base64: |
      H4sIAAAAAAACA+3RPQ6CQBAG0Kk5hSdAMATPQ7Gdf2GXhOOzUhlrY2J8r/km3xRTTJ6uj0vKx9u9pNyWtcTnddU4DHtW7/nc
      vsy17/vTeYxDF1+w5DLN9Xz8p/3vTQAAAAAAAAAAAPBjNllxiGAAKAAA
