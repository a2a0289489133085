kind: sdk
id: mcp
language: php
modules: Mcp
rows:
  - {makes: tool, call: Mcp.Capability.Attribute.McpTool, name: [name, 0], description: [description, 1]}
