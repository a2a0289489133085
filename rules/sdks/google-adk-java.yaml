kind: sdk
id: google-adk
language: java
modules: com.google.adk
rows:
  - {makes: agent, call: com.google.adk.agents.LlmAgent.builder, name: name, tools: tools}
  - {makes: tool, call: com.google.adk.tools.FunctionTool.create, handler: 0, handler_name: 1, description: "@Schema.description"}
