kind: check
id: agent/reply-execution
title: A model's reply is run
subject: flow
severity: critical
cwe: CWE-1426
owasp: [ASI05, "LLM05:2025"]
when:
  all:
    - {field: sandboxed, is: absent}
    - any:
        - {flow: {from: model-reply, to: [shell, code, query]}}
        - all:
            - {flow: {from: model-reply, to: argument}}
            - {field: program, is: set}
message: a model's reply becomes part of what `{api}` runs
message_by_design: a model's reply is run as it is by `{api}`
why: >-
  Whoever can put text in the prompt can shape the reply. No tool is involved, so no approval step or tool
  guardrail sees it.
fix: >-
  Have the model pick from fixed actions, and parse its reply as data. Run generated code in a sandbox, and
  generated queries as a read-only user.
examples:
  fires:
    agent.py: |
      import json
      from agents import Agent, Runner

      planner = Agent(name="planner")

      def plan(task: str):
          reply = Runner.run_sync(planner, task).final_output
          return eval(reply)
  quiet:
    agent.py: |
      import json
      from agents import Agent, Runner

      planner = Agent(name="planner")

      def plan(task: str):
          reply = Runner.run_sync(planner, task).final_output
          return json.loads(reply)
