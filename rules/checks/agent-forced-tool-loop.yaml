kind: check
id: agent/forced-tool-loop
title: An agent is forced to keep calling tools
subject: agent
severity: low
cwe: CWE-835
owasp: ["LLM10:2025"]
peer_ids: [OAI-103, VAI-008]
when:
  all:
    - {field: tool_choice, equals: [required, any]}
    - any:
        - {field: resets_tool_choice, equals: false}
        - {field: executing_tools, is: set}
message: agent "{name}" must call a tool even when it has nothing to do
why: The model cannot stop to answer or to refuse, so it makes up calls until the turn limit.
fix: Let the tool choice go back to `auto` after the first call, and never force a tool that runs commands.
examples:
  fires:
    agent.py: |
      from agents import Agent, ModelSettings, WebSearchTool

      agent = Agent(
          name="scout",
          tools=[WebSearchTool()],
          model_settings=ModelSettings(tool_choice="required"),
          reset_tool_choice=False,
      )
  quiet:
    agent.py: |
      from agents import Agent, ModelSettings, WebSearchTool

      agent = Agent(
          name="scout",
          tools=[WebSearchTool()],
          model_settings=ModelSettings(tool_choice="required"),
          reset_tool_choice=True,
      )
