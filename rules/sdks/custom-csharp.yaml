# A project's own tools: any class with a name, a description, a schema and a method to run.
# One whose base or interface has a name that ends in "Tool" needs only one of description and schema.
kind: sdk
id: custom
language: csharp
injected: [CancellationToken, "*Context", "IProgress*", "ILogger*", IServiceProvider]
rows:
  - makes: tool
    shape: true
    name: [Name, ToolName, GetName]
    description: [Description, ToolDescription, GetDescription]
    schema: [InputSchema, Parameters, ParametersSchema, ParameterSchema, Schema, JsonSchema, GetInputSchema, GetParameters, GetSchema]
    handler: [ExecuteAsync, Execute, InvokeAsync, Invoke, RunAsync, Run, CallAsync, Call, HandleAsync, Handle, InvokeCoreAsync, Handler]
