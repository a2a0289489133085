kind: check
id: agent/no-safety-settings
title: An agent's model has no content filter set
subject: agent
severity: low
opt_in: true
cwe: CWE-1188
peer_ids: [ADK-104, MODEL_MISSING_CONTENT_FILTER]
when:
  any:
    - all:
        - {field: model, matches: '(?i)gemini'}
        - {field: safety_settings, is: absent}
    - all:
        - {field: sdk, equals: bedrock-agents}
        - {field: input_guard, is: absent}
message: agent "{name}" sets no content filter for its model
why: The provider's default decides what is blocked, and for some models that is nothing.
fix: Set safety thresholds or a guardrail that fit your users.
examples:
  fires:
    agent.py: |
      from google.adk.agents import Agent
      from google.genai import types

      rule = types.SafetySetting(category="HARM_CATEGORY_HARASSMENT", threshold="BLOCK_LOW_AND_ABOVE")
      config = types.GenerateContentConfig(safety_settings=[rule])
      agent = Agent(name="host", model="gemini-2.5-flash")
  quiet:
    agent.py: |
      from google.adk.agents import Agent
      from google.genai import types

      rule = types.SafetySetting(category="HARM_CATEGORY_HARASSMENT", threshold="BLOCK_LOW_AND_ABOVE")
      config = types.GenerateContentConfig(safety_settings=[rule])
      agent = Agent(name="host", model="gemini-2.5-flash", generate_content_config=config)
