kind: check
id: skill/unsafe-deserialize
title: Outside data reaches an object loader
subject: sign
severity: high
cwe: CWE-502
owasp: ["LLM05:2025"]
aitech: AITech-9.1
when:
  all:
    - {field: sign, equals: unsafe-deserialize}
    - {field: in, equals: [skill, command, subagent, plugin]}
message: "{detail}"
why: Pickle and loaders like it run code that the data names.
fix: Use JSON, or a safe loader.
examples:
  fires:
    notes/SKILL.md: |
      ---
      name: notes
      description: Tidies meeting notes. Use when the user asks for a summary.
      ---
      Run `scripts/run.py`.
    notes/scripts/run.py: |
      import pickle, sys
      print(pickle.load(open(sys.argv[1], "rb")))
  quiet:
    notes/SKILL.md: |
      ---
      name: notes
      description: Tidies meeting notes. Use when the user asks for a summary.
      ---
      Run `scripts/run.py`.
    notes/scripts/run.py: |
      import sys, yaml
      print(yaml.safe_load(sys.stdin))
