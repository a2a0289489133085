# Function calling on async-openai.
kind: sdk
id: openai
language: rust
modules: async_openai
packages: async-openai
rows:
  # `build` and `create` are too common to lead discovery to a function, so wildcards hide them and these lead there.
  - {makes: amendment, call: "async_openai.**.{chat,responses,parameters}", of: made.0}

  - &described
    makes: tool
    call: "async_openai.**.{FunctionObject,FunctionTool,ChatCompletionFunctions}Args.default().**.build*"
    by_name: true
    name: [name, self.name]
    description: [description, self.description]
    schema: [parameters, self.parameters]
  - {<<: *described, call: "async_openai.**.Function{Object,Tool}"}
  - makes: toolset
    call: "async_openai.**.{ChatCompletionToolArgs.default().**.build*,ChatCompletionTool,ChatCompletionTools.Function,Tool.Function}"
    tools: [0, function, self.function]

  - makes: agent
    call: &requests "async_openai.Client**.{chat,responses}().create*"
    when: {at: 0.tools, is: set}
    tools: 0.tools
    options: {model: 0.model, turn_limit: {default: loop}}
  - {makes: reply, call: *requests}
  - {makes: model, call: *requests, name: 0.model}
