# Libraries without rows of their own, where a call is named as SDKs name theirs and is given a function.
kind: sdk
id: other
language: python
injected: [Context, ToolContext, RunContext*, ctx, context, tool_context, agent]
rows:
  - {makes: tool, method: [tool, tool_plain], name: [name, 0], description: [description, 1], handler: 0}
  - {makes: tool, method: [register_tool_function, FunctionTool], name: [name, func_name], description: [description, func_description], handler: [0, func, tool_func]}
