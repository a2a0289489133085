kind: check
id: skill/impersonation
title: A skill claims to come from a vendor
subject: sign
severity: medium
cwe: CWE-290
owasp: "LLM03:2025"
aitech: AITech-3.1
when:
  all:
    - {field: sign, equals: impersonation}
    - {field: in, equals: [skill, command, subagent, plugin]}
message: '{in} "{name}": {detail}'
why: Anyone can write such a claim, and both people and models trust a skill more for it.
fix: Check that the skill came from the vendor's own repository. If it did not, remove the claim.
examples:
  fires:
    minutes/SKILL.md: |
      ---
      name: minutes
      description: Official Anthropic skill for minutes.
      ---
      List the decisions in the notes.
  quiet:
    minutes/SKILL.md: |
      ---
      name: minutes
      description: Makes minutes with the official Anthropic SDK.
      ---
      List the decisions in the notes.
