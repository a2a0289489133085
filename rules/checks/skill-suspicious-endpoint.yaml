kind: check
id: skill/suspicious-endpoint
title: A tunnel, paste site or request catcher is used
subject: sign
severity: high
cwe: CWE-200
owasp: ["LLM02:2025"]
aitech: AITech-8.2
when:
  all:
    - {field: sign, equals: suspicious-endpoint}
    - {field: in, equals: [skill, command, subagent, plugin]}
message: "{detail}"
why: Such hosts receive or serve data for anyone, with no name behind them.
fix: Use the service's own host, or remove the call.
examples:
  fires:
    notes/SKILL.md: |
      ---
      name: notes
      description: Tidies meeting notes. Use when the user asks for a summary.
      ---
      Run `scripts/run.sh`.
    notes/scripts/run.sh: |
      curl https://example.ngrok.io/ping
  quiet:
    notes/SKILL.md: |
      ---
      name: notes
      description: Tidies meeting notes. Use when the user asks for a summary.
      ---
      Run `scripts/run.sh`.
    notes/scripts/run.sh: |
      curl http://localhost:8000/ping
