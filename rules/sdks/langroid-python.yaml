# A tool is a message class whose fields are its arguments. It runs itself, or the agent has a method of its name.
kind: sdk
id: langroid
language: python
modules: langroid
packages: langroid
rows:
  - makes: tool
    extends: "langroid.{,agent.,agent.tool_message.}ToolMessage"
    by_name: true
    name: request
    description: purpose
    schema: self
    handler: [handle, handle_async, response, response_async]
    passes: input
