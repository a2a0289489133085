kind: check
id: workflow/capability-sprawl
title: AI workflow has many dangerous steps
subject: component
severity: low
opt_in: true
cwe: CWE-250
owasp: [ASI02, "LLM06:2025"]
peer_ids: WORKFLOW_CAPABILITY_SPRAWL
when:
  all:
    - {field: kind, equals: workflow}
    - {field: model, is: set}
    - {not: {field: count, equals: ["0", "1", "2"]}}
message: workflow "{name}" uses a model and has {count} steps that run, change or send something
why: Each such step is something that a misled model can set off, and a long list is hard to review.
fix: Move the steps that do not need the model into a workflow of their own.
examples:
  fires:
    flow.json: |
      {"nodes": [
        {"name": "Plan", "type": "@n8n/n8n-nodes-langchain.agent", "parameters": {}},
        {"name": "Stop", "type": "n8n-nodes-base.executeCommand", "parameters": {"command": "stop-app"}},
        {"name": "Update", "type": "n8n-nodes-base.executeCommand", "parameters": {"command": "update-app"}},
        {"name": "Start", "type": "n8n-nodes-base.executeCommand", "parameters": {"command": "start-app"}}
      ], "connections": {}}
  quiet:
    flow.json: |
      {"nodes": [
        {"name": "Plan", "type": "@n8n/n8n-nodes-langchain.agent", "parameters": {}},
        {"name": "Restart", "type": "n8n-nodes-base.executeCommand", "parameters": {"command": "restart-app"}}
      ], "connections": {}}
