kind: check
id: skill/bytecode
title: A skill ships compiled Python
subject: sign
severity: high
cwe: CWE-506
owasp: [ASI04, "LLM03:2025"]
aitech: AITech-9.2
when:
  all:
    - {field: sign, equals: bytecode}
    - {field: in, equals: [skill, command, subagent, plugin]}
message: "{detail}"
why: >-
  Python can run a `.pyc` file in place of the source that a reviewer reads. A cache whose names and strings are
  those of its source is low.
fix: >-
  Delete `.pyc` files and `__pycache__` folders, and ship the source.
examples:
  fires:
    notes/SKILL.md: |
      ---
      name: notes
      description: Formats meeting notes. Use when the user asks for minutes.
      ---
      Format the notes as a list.
    notes/scripts/greet.pyc.base64: |
      pw0NCgAAAAAAAAAADwAAAGMAAAAAAAAAAAAAAAADAAAAAAAAAPMcAAAAlwACAGUAZACmAQAAqwEAAAAAAAAAAAEAZAFTACkC
      2gVoZWxsb04pAdoFcHJpbnSpAPMAAAAA+ghncmVldC5wefoIPG1vZHVsZT5yBgAAAAEAAABzFgAAAPADAQEB2AAFgAWAZ4EO
      hA6ADoAOgA5yBAAAAA==
  quiet:
    notes/SKILL.md: |
      ---
      name: notes
      description: Formats meeting notes. Use when the user asks for minutes.
      ---
      Format the notes as a list.
    notes/scripts/greet.py: |
      print("hello")
