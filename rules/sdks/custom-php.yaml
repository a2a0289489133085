# A project's own tools: any class or array with a name, a description, a schema and a method to run.
# A subclass of a class whose name ends in "Tool" needs only one of description and schema.
kind: sdk
id: custom
language: php
injected: ["*Context", context]
rows:
  - makes: tool
    shape: true
    name: [getName, name, getToolName, toolName, NAME]
    description: [getDescription, description, DESCRIPTION]
    schema: [getInputSchema, inputSchema, input_schema, getSchema, schema, getParameters, parameters, getParametersSchema]
    handler: [execute, handle, run, call, invoke, __invoke, handler, callback]
    passes: [input, other]
  # A server that speaks the protocol itself lists its tools, and runs them by name.
  - {makes: tool, shape: true, by_name: true, name: name, description: description, schema: [inputSchema, input_schema]}
