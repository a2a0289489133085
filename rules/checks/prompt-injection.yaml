kind: check
id: prompt/injection
title: Outside input becomes part of a system prompt
subject: flow
severity: medium
cwe: CWE-1427
owasp: [ASI01, "LLM01:2025"]
peer_ids: [PROMPT_INJECTION, PROMPT_DELIMITER, PROMPT_ROLE_OVERRIDE, PROMPT_SYSTEM_LEAK]
when: {flow: {from: outside-input, to: prompt}}
message: input from outside becomes part of the model's instructions
why: >-
  The model gives its instructions more weight than any message. Whoever writes this input can change the
  agent's role, or ask for the rest of the prompt.
fix: Keep instructions fixed, and pass the input as a user message. To vary them, pick from a fixed set.
examples:
  fires:
    agent.py: |
      from agents import Agent, Runner
      from fastapi import FastAPI

      app = FastAPI()

      @app.post("/ask")
      def ask(topic: str):
          tutor = Agent(name="tutor", instructions=f"You teach {topic}.")
          return Runner.run_sync(tutor, topic).final_output
  quiet:
    agent.py: |
      from agents import Agent, Runner
      from fastapi import FastAPI

      app = FastAPI()

      @app.post("/ask")
      def ask(topic: str):
          tutor = Agent(name="tutor", instructions="You teach the topic given.")
          return Runner.run_sync(tutor, topic).final_output
