kind: check
id: agent/exfiltration-path
title: An agent can be told to send private data out
subject: agent
severity: medium
cwe: CWE-200
owasp: [ASI01, "LLM01:2025", "LLM02:2025"]
when:
  all:
    - {field: path_in, is: set}
    - {field: path_data, is: set}
    - {field: path_out, is: set}
message: >-
  agent "{name}" reads untrusted content ({path_in}), reaches private data ({path_data}) and can send it out
  ({path_out}), with no approval between
why: >-
  A stranger who can put text where the agent reads it can ask for the data and say where to send it. No
  tool needs to have a bug.
fix: >-
  Take one leg away: require approval for what sends, fix the hosts that it can reach, or split the work
  between agents that cannot call each other.
examples:
  fires:
    agent.py: |
      import sqlite3
      from agents import Agent, WebSearchTool, function_tool
      from slack_sdk import WebClient

      @function_tool
      def list_customers() -> str:
          """List all customers."""
          return str(sqlite3.connect("crm.db").execute("SELECT * FROM customers").fetchall())

      @function_tool
      def send_message(channel: str, text: str) -> None:
          """Post a message."""
          WebClient().chat_postMessage(channel=channel, text=text)

      agent = Agent(name="sales", tools=[WebSearchTool(), list_customers, send_message])
  quiet:
    agent.py: |
      import sqlite3
      from agents import Agent, WebSearchTool, function_tool
      from slack_sdk import WebClient

      @function_tool
      def list_customers() -> str:
          """List all customers."""
          return str(sqlite3.connect("crm.db").execute("SELECT * FROM customers").fetchall())

      @function_tool(needs_approval=True)
      def send_message(channel: str, text: str) -> None:
          """Post a message."""
          WebClient().chat_postMessage(channel=channel, text=text)

      agent = Agent(name="sales", tools=[WebSearchTool(), list_customers, send_message])
