kind: check
id: model/disabled-safety
title: A model's content filter is turned off
subject: component
severity: medium
cwe: CWE-693
peer_ids: MODEL_DISABLED_SAFETY
when:
  all:
    - {field: kind, equals: model}
    - {field: safety_settings, matches: '(?i)(^|[._])(block_none|off)$'}
message: a content filter of model "{name}" is turned off
why: The provider then blocks nothing in that category, whatever a user or a fetched page asks for.
fix: Set a threshold that blocks at least the worst content, or filter the output yourself.
examples:
  fires:
    agent.py: |
      from google.adk.agents import Agent
      from google.genai import types

      rule = types.SafetySetting(category="HARM_CATEGORY_HARASSMENT", threshold="BLOCK_NONE")
      config = types.GenerateContentConfig(safety_settings=[rule])
      agent = Agent(name="host", model="gemini-2.5-flash", generate_content_config=config)
  quiet:
    agent.py: |
      from google.adk.agents import Agent
      from google.genai import types

      rule = types.SafetySetting(category="HARM_CATEGORY_HARASSMENT", threshold="BLOCK_ONLY_HIGH")
      config = types.GenerateContentConfig(safety_settings=[rule])
      agent = Agent(name="host", model="gemini-2.5-flash", generate_content_config=config)
