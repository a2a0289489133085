kind: check
id: scan/nothing-checked
title: An SDK is imported, but nothing of it was found
subject: sdk
severity: info
peer_ids: META-004
when:
  all:
    - {field: imported, is: set}
    - {field: supported, is: set}
    - {field: found, is: absent}
message: >-
  {name} is imported, but no agent, tool or server of it was found
why: The project may use only its types, or build agents in a way that the scan does not know.
fix: If it does build agents or tools, describe how in a rule file, and pass it with `--rules`.
examples:
  fires:
    agent.py: |
      import agents

      print(agents.__version__)
  quiet:
    agent.py: |
      from agents import Agent

      agent = Agent(name="desk")
