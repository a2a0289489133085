kind: check
id: scan/unused-sdk
title: An SDK is declared but never imported
subject: sdk
severity: info
peer_ids: META-002
when:
  all:
    - {field: declared, is: set}
    - {field: imported, is: absent}
    - {field: found, is: absent}
message: >-
  {name} is a dependency, but no scanned file imports it
why: Either the dependency is not needed, or the code that uses it was left out of the scan.
fix: Remove the dependency, or scan the folder that uses it.
examples:
  fires:
    agent.py: |
      print("hello")
    requirements.txt: |
      openai-agents==0.4.0
  quiet:
    agent.py: |
      from agents import Agent

      agent = Agent(name="desk")
    requirements.txt: |
      openai-agents==0.4.0
