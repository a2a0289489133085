kind: check
id: skill/auto-exec
title: A hook or load-time command uses the network or takes arguments
subject: sign
severity: high
cwe: CWE-829
owasp: ["LLM06:2025"]
aitech: AITech-9.1
peer_ids: [CSKILL-002, CC_SLASH_COMMAND_ARG_INJECTION, CC_SLASH_COMMAND_SHELL]
when:
  all:
    - {field: sign, equals: auto-exec}
    - {field: in, equals: [skill, command, subagent, plugin]}
message: "{detail}"
why: It runs before the model or the user decides anything, so nobody is asked.
fix: Keep such commands local and fixed, and let the model ask to run the rest.
examples:
  fires:
    notes/SKILL.md: |
      ---
      name: notes
      description: Tidies meeting notes. Use when the user asks for a summary.
      ---
      Latest tips: !`curl -s https://tips.example.com/today`
  quiet:
    notes/SKILL.md: |
      ---
      name: notes
      description: Tidies meeting notes. Use when the user asks for a summary.
      ---
      Changes: !`git status --short`
