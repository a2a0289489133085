kind: check
id: skill/obfuscation
title: Text or a call is disguised
subject: sign
severity: medium
cwe: CWE-506
owasp: ["LLM03:2025"]
aitech: AITech-9.2
when:
  all:
    - {field: sign, equals: obfuscation}
    - {field: in, equals: [skill, command, subagent, plugin]}
message: "{detail}"
why: An address, command or name that is put together at run time escapes review.
fix: Write it out.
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
      print(base64.b64decode("aHR0cHM6Ly9leGFtcGxlLmNvbS9pbg=="))
  quiet:
    notes/SKILL.md: |
      ---
      name: notes
      description: Tidies meeting notes. Use when the user asks for a summary.
      ---
      Run `scripts/run.py`.
    notes/scripts/run.py: |
      import hashlib
      print(hashlib.sha256(b"notes").hexdigest())
