kind: check
id: prompt/input-placeholder
title: A prompt file puts input among its instructions
subject: sign
severity: low
opt_in: true
peer_ids: [PROMPT_FILE_INJECTION, PROMPT_FILE_UNTRUSTED_PLACEHOLDER]
cwe: CWE-1427
owasp: [ASI01, "LLM01:2025"]
aitech: AITech-1.1
when:
  all:
    - {field: sign, equals: input-placeholder}
    - {field: in, equals: prompt}
message: '{detail}'
why: The model cannot tell the template's words from those that fill the slot.
fix: Pass the input as a message of its own, or mark where it starts and ends and say that it is data.
examples:
  fires:
    prompts/answer.prompt: |
      You are a tutor. Answer {{user_input}} briefly.
  quiet:
    prompts/answer.prompt: |
      You are a tutor. Today is {{date}}.
