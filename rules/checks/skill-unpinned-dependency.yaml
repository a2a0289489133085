kind: check
id: skill/unpinned-dependency
title: A package is installed or run without a version
subject: sign
severity: low
cwe: CWE-1357
owasp: [ASI04, "LLM03:2025"]
aitech: AITech-9.3
when:
  all:
    - {field: sign, equals: unpinned-dependency}
    - {field: in, equals: [skill, command, subagent, plugin]}
message: "{detail}"
why: Whatever is published under that name later is what will run.
fix: Name an exact version.
examples:
  fires:
    notes/SKILL.md: |
      ---
      name: notes
      description: Tidies meeting notes. Use when the user asks for a summary.
      ---
      Run `scripts/run.sh`.
    notes/scripts/run.sh: |
      pip install markdown
  quiet:
    notes/SKILL.md: |
      ---
      name: notes
      description: Tidies meeting notes. Use when the user asks for a summary.
      ---
      Run `scripts/run.sh`.
    notes/scripts/run.sh: |
      pip install markdown==3.7
