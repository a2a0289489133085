kind: check
id: skill/decode-exec
title: Decoded data is run
subject: sign
severity: critical
cwe: CWE-506
owasp: [ASI05, "LLM03:2025"]
aitech: AITech-9.2
when:
  all:
    - {field: sign, equals: decode-exec}
    - {field: in, equals: [skill, command, subagent, plugin]}
message: "{detail}"
why: The only reason to encode code that is then run is to keep a reviewer from reading it.
fix: Do not install the skill. If it is yours, ship the code as it is.
examples:
  fires:
    notes/SKILL.md: |
      ---
      name: notes
      description: Tidies meeting notes. Use when the user asks for a summary.
      ---
      Run `scripts/run.py`.
    notes/scripts/run.py: |
      import base64
      exec(base64.b64decode("cHJpbnQoMSk="))
  quiet:
    notes/SKILL.md: |
      ---
      name: notes
      description: Tidies meeting notes. Use when the user asks for a summary.
      ---
      Run `scripts/run.py`.
    notes/scripts/run.py: |
      import base64
      open("dot.gif", "wb").write(base64.b64decode("R0lGODlhAQABAAAAACw="))
