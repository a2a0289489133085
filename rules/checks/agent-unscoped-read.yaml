kind: check
id: agent/unscoped-read
title: An agent can read any file
subject: grant
severity: medium
cwe: CWE-552
owasp: [ASI02, "LLM02:2025"]
peer_ids: CREW-106
when:
  all:
    - {field: provided, is: set}
    - {field: chooses, equals: read}
    - {not: {field: chooses, equals: [shell, code, write]}}
    # An agent that runs anything can read anything, and that is reported.
    - {field: executing_tools, is: absent}
    - {field: approval, is: absent}
    - {field: bypassed, is: absent}
    - {field: alike, is: set}
message: agent "{agent}" can read files of its choice through {alike}
why: >-
  A misled model can read keys and `.env` files, and repeat them in its answer or in a call to another tool.
fix: Give the tool the one file or folder that it is for.
examples:
  fires:
    agent.py: |
      from crewai import Agent
      from crewai_tools import FileReadTool

      editor = Agent(role="editor", tools=[FileReadTool()])
  quiet:
    agent.py: |
      from crewai import Agent
      from crewai_tools import FileReadTool

      editor = Agent(role="editor", tools=[FileReadTool(file_path="draft.md")])
