kind: check
id: workflow/open-trigger
title: Anyone can start an AI workflow that runs commands or changes data
subject: component
severity: low
confidence: medium
opt_in: true
cwe: CWE-306
owasp: [ASI03, "LLM06:2025"]
when:
  all:
    - {field: kind, equals: workflow}
    - {field: model, is: set}
    - {field: auth, is: absent}
    - {field: validation, is: absent}
    - {field: capabilities, equals: [shell/execute, database/mutate, filesystem/write]}
message: >-
  workflow "{name}" has a trigger without authentication, uses a model, and runs commands or changes data
why: Whoever learns the trigger's address can talk to the model, and no step tests who is calling.
fix: Set the trigger's authentication.
examples:
  fires:
    flow.json: |
      {"nodes": [
        {"name": "Hook", "type": "n8n-nodes-base.webhook", "parameters": {}},
        {"name": "Plan", "type": "@n8n/n8n-nodes-langchain.agent", "parameters": {}},
        {"name": "Restart", "type": "n8n-nodes-base.executeCommand", "parameters": {"command": "restart-app"}}
      ], "connections": {}}
  quiet:
    flow.json: |
      {"nodes": [
        {"name": "Hook", "type": "n8n-nodes-base.webhook", "parameters": {"authentication": "headerAuth"}},
        {"name": "Plan", "type": "@n8n/n8n-nodes-langchain.agent", "parameters": {}},
        {"name": "Restart", "type": "n8n-nodes-base.executeCommand", "parameters": {"command": "restart-app"}}
      ], "connections": {}}
