kind: check
id: workflow/no-approval
title: AI workflow has dangerous steps and never asks a person
subject: component
severity: low
opt_in: true
cwe: CWE-862
owasp: [ASI02, "LLM06:2025"]
peer_ids: WORKFLOW_NO_APPROVAL
when:
  all:
    - {field: kind, equals: workflow}
    - {field: model, is: set}
    - {field: capabilities, is: set}
    - {field: approval, is: absent}
message: workflow "{name}" uses a model and runs, changes or sends something, and no step waits for a person
why: What the model gets wrong takes effect before anyone sees it.
fix: Put a step that waits for approval before the steps that cannot be undone.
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
        {"name": "Ask", "type": "n8n-nodes-base.slack", "parameters": {"operation": "sendAndWait"}},
        {"name": "Restart", "type": "n8n-nodes-base.executeCommand", "parameters": {"command": "restart-app"}}
      ], "connections": {}}
