kind: check
id: tool/no-idempotency-key
title: A tool that changes something takes no request id
subject: tool
severity: low
opt_in: true
cwe: CWE-837
peer_ids: [ADK-006, CREW-006, CSDK-006, CSDK-016, MCP-007, OAI-009, OAI-019, PYD-007]
when:
  all:
    - {field: kind, equals: tool}
    - {field: provided, is: absent}
    - {field: name, matches: '^(?i:create|send|post|charge|refund|pay|transfer|book|submit|issue|place)($|[-_A-Z])'}
    - {not: {field: parameters, matches: '(?i)idempoten|(request|transaction|operation|dedup\w*)_?(id|key)'}}
message: tool "{name}" takes no key that would let it recognise a repeated call
why: Models and SDKs repeat a call that seems to have failed, so a payment or message can go out twice.
fix: Take a request id, and do nothing for an id that you have seen.
examples:
  fires:
    agent.py: |
      from agents import function_tool

      @function_tool
      def refund_order(order: str) -> str:
          """Pay an order back."""
          return "refunded"
  quiet:
    agent.py: |
      from agents import function_tool

      @function_tool
      def refund_order(order: str, request_id: str) -> str:
          """Pay an order back."""
          return "refunded"
