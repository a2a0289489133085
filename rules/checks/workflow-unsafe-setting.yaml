kind: check
id: workflow/unsafe-setting
title: Workflow step does not check certificates
subject: component
severity: medium
cwe: CWE-295
owasp: ASI02
peer_ids: WORKFLOW_INSECURE_DEFAULT
when:
  all:
    - {field: kind, equals: workflow}
    - {field: unsafe, is: set}
message: workflow "{name}" has {unsafe}
why: >-
  Anyone on the network path can read the step's credentials and choose the answer that later steps and
  models act on.
fix: >-
  Turn the check back on. For a private service, add its certificate authority to those that the server
  trusts.
examples:
  fires:
    flow.json: |
      {"nodes": [
        {"name": "Fetch", "type": "n8n-nodes-base.httpRequest", "parameters": {"url": "https://billing.example.com", "options": {"allowUnauthorizedCerts": true}}}
      ], "connections": {}}
  quiet:
    flow.json: |
      {"nodes": [
        {"name": "Fetch", "type": "n8n-nodes-base.httpRequest", "parameters": {"url": "https://billing.example.com"}}
      ], "connections": {}}
