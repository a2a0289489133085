# Libraries without rows of their own, where a call is named as SDKs name theirs and is given a function.
kind: sdk
id: other
language: javascript
injected: [Context, ToolContext, ctx, context]
rows:
  - makes: tool
    method: [tool, addTool, registerTool, defineTool, createTool]
    name: [0, 0.name, 0.id]
    description: [0.description, 1.description, 1]
    schema: [0.schema, 0.inputSchema, 0.parameters, 1.inputSchema, 1.parameters, 1.schema, 2]
    handler: [1.., 0.execute, 0.handler, 1.execute, 1.handler]
