# A project's own tools: any class with a name, a description, a schema and a method to run.
# A subclass of a class whose name ends in "Tool" needs only one of description and schema.
kind: sdk
id: custom
language: java
injected: ["*Context", "*Exchange", ctx, context]
rows:
  - makes: tool
    shape: true
    name: [getName, name, getToolName, toolName, getDefinition.name, definition.name, getToolDefinition.name]
    description: [getDescription, description, getToolDescription, getDefinition.description, definition.description, getToolDefinition.description]
    # The properties of MCP's JsonSchema are its second argument.
    schema: [getInputSchema.1, getInputSchema, getInputSchemaJson, inputSchema, getParameters, parameters, getParametersSchema, parametersSchema, getParameterSchema, getSchema, schema, getDefinition.inputSchema, definition.inputSchema]
    handler: [execute, call, run, invoke, handle, apply, doExecute]
  # A description that the project sends to a model's HTTP interface itself.
  - {makes: tool, shape: true, by_name: true, name: name, description: description, schema: [parameters, input_schema, inputSchema]}
