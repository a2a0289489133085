kind: check
id: model/high-temperature
title: A model's temperature is above 1
subject: component
severity: low
owasp: ["LLM09:2025"]
peer_ids: MODEL_UNSAFE_TEMPERATURE
when:
  all:
    - {field: kind, equals: model}
    - {field: temperature, matches: '^(1\.\d*[1-9]|[2-9]|[1-9]\d)'}
    - {not: {field: temperature, matches: '[eE]-'}}
message: model "{name}" has a temperature of {temperature}
why: Above 1, the model follows its instructions less closely, and its tool calls vary more.
fix: Use 1 or less for a model that calls tools.
examples:
  fires:
    agent.py: |
      from crewai import LLM

      llm = LLM(model="gpt-4o", temperature=1.6)
  quiet:
    agent.py: |
      from crewai import LLM

      llm = LLM(model="gpt-4o", temperature=1.0)
