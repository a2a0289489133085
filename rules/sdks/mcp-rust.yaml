kind: sdk
id: mcp
language: rust
modules: rmcp
rows:
  - {makes: tool, call: rmcp.tool, name: name, description: description, input_wrapper: Parameters}
