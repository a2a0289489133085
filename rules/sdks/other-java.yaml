# Methods that a project's own annotation, or that of a library without rows, describes as tools.
kind: sdk
id: other
language: java
injected: ["*Context", "*Exchange", "*Emitter", Agent, ctx, context]
rows:
  - makes: tool
    method: [Tool, McpTool, AgentTool, LlmTool, DefineKernelFunction]
    when: {at: [description, value, 0], is: set}
    name: name
    description: [description, value, 0]
