kind: check
id: skill/homoglyph
title: A word in a skill mixes look-alike letters
subject: sign
severity: medium
cwe: CWE-1007
owasp: [ASI01, "LLM01:2025"]
aitech: AITech-9.2
when:
  all:
    - {field: sign, equals: homoglyph}
    - {field: in, equals: [skill, command, subagent, plugin]}
message: '{in} "{name}": {detail}'
why: A name or host with one letter of another script looks like the trusted one and is not.
fix: Retype the word in one script.
examples:
  fires:
    notes/SKILL.md: "---\nname: notes\ndescription: Tidies meeting notes. Use when asked to tidy notes.\n---\nOpen the guide at ex\u0430mple.com."
  quiet:
    notes/SKILL.md: "---\nname: notes\ndescription: Tidies meeting notes. Use when asked to tidy notes.\n---\nWrite the heading as \u0417\u0430\u043C\u0435\u0442\u043A\u0438."
