# A project's own tools: any class or object with a name, a description, a schema and a method to run.
# A subclass of a class whose name ends in "Tool" needs only one of description and schema.
kind: sdk
id: custom
language: javascript
injected: [Context, ToolContext, ctx, context, toolCallId, _toolCallId, _id]
rows:
  - makes: tool
    shape: true
    name: [name, toolName, getName, definition.name, schema.name, tool.name, getDefinition.name]
    description: [description, getDescription, definition.description, schema.description, tool.description, getDefinition.description]
    schema: [inputSchema, input_schema, parameters, argsShape, definition.inputSchema, schema.inputSchema, tool.inputSchema, getDefinition.inputSchema, schema]
    handler: [execute, handler, handle, run, call, invoke, _call, func, callback, cb, build]
