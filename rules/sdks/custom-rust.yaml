# A project's own tools: any type with a name, a description, a schema and a method to run.
# One that implements a trait whose name ends in "Tool" needs only one of description and schema.
kind: sdk
id: custom
language: rust
injected: ["*Context", "*Ctx", ctx, _ctx, context, _context, CancellationToken]
rows:
  - makes: tool
    shape: true
    name: [name, NAME, tool_name, get_name, definition.name, spec.name, schema.name]
    description: [description, DESCRIPTION, get_description, definition.description, spec.description, schema.description]
    schema: [Args, Input, Params, Parameters, parameters_schema, input_schema, parameters, definition.parameters, definition.input_schema, spec.parameters, spec.input_schema, schema.parameters, schema]
    handler: [execute, call, run, invoke, handle, call_tool, handler]
  # A server that speaks MCP without an SDK describes its tools in JSON, and matches on their names.
  - {makes: tool, shape: true, by_name: true, name: name, description: description, schema: inputSchema}
