# A project's own tools: any type with a name, a description, a schema and a method to run.
kind: sdk
id: custom
language: go
injected: [Context, ToolContext, ctx]
rows:
  - makes: tool
    shape: true
    name: [Name, GetName, ToolName, Info.Name, Definition.Name, Declaration.Name, Spec.Name, Tool.Name]
    description: [Description, GetDescription, Desc, Info.Description, Info.Desc, Definition.Description, Declaration.Description, Spec.Description, Tool.Description]
    schema: [Parameters, InputSchema.Properties, InputSchema, Schema, GetParameters, GetSchema, GetInputSchema, ParametersSchema, Info.Parameters, Definition.Parameters, Definition.InputSchema, Spec.Parameters, Tool.InputSchema.Properties]
    handler: [Execute, Run, Call, Invoke, InvokableRun, Handler, Handle, HandleRequest, Function, Func, Fn]
