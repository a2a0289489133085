# A project's own tools: any class or object with a name, a description, a schema and a method to run.
# A subclass of a class whose name ends in "Tool" needs only one of description and schema.
kind: sdk
id: custom
language: python
injected: ["Context", ToolContext, RunContext*, ctx, context, run_manager]
rows:
  - makes: tool
    shape: true
    name: [name, tool_name, get_name, NAME]
    description: [description, desc, get_description, DESCRIPTION]
    schema: [parameters, input_schema, inputSchema, args_schema, schema, parameters_schema, get_parameters, get_schema, get_input_schema, inputs, params, params_model, input_model]
    handler: [execute, run, call, apply, invoke, forward, handler, handle, run_tool, arun, _execute, _run, _arun, __call__, function, func, fn, functions]
  # A toolkit or agent of the project's own, which offers plain functions to the model.
  - {makes: tool, shape: true, tools: tools}
