kind: check
id: workflow/no-validation
title: AI workflow has dangerous steps and tests nothing
subject: component
severity: low
opt_in: true
cwe: CWE-20
owasp: [ASI02, "LLM05:2025"]
peer_ids: WORKFLOW_MISSING_VALIDATION
when:
  all:
    - {field: kind, equals: workflow}
    - {field: model, is: set}
    - {field: capabilities, is: set}
    - {field: validation, is: absent}
message: >-
  workflow "{name}" uses a model and runs, changes or sends something, and has no condition or guardrail
why: Any input and any reply go all the way through.
fix: Test the input and the model's reply in a condition or guardrail step.
examples:
  fires:
    flow.json: |
      {"nodes": [
        {"name": "Plan", "type": "@n8n/n8n-nodes-langchain.agent", "parameters": {}},
        {"name": "Restart", "type": "n8n-nodes-base.executeCommand", "parameters": {"command": "restart-app"}}
      ], "connections": {}}
  quiet:
    flow.json: |
      {"nodes": [
        {"name": "Plan", "type": "@n8n/n8n-nodes-langchain.agent", "parameters": {}},
        {"name": "Known", "type": "n8n-nodes-base.if", "parameters": {}},
        {"name": "Restart", "type": "n8n-nodes-base.executeCommand", "parameters": {"command": "restart-app"}}
      ], "connections": {}}
