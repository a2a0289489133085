# Function calling on the plain client: the project describes its tools, and runs them by name.
kind: sdk
id: openai
language: javascript
modules: openai
packages: openai
rows:
  - makes: tool
    shape: true
    by_name: true
    name: name
    description: description
    schema: parameters
    handler: function
    options: {strict: strict}
  # Chat Completions wraps each description in a map, under `function`. Only the wrapper has a `type`.
  - {makes: toolset, shape: true, by_name: true, name: type.name, schema: function, tools: function}
  - {makes: toolset, call: "openai/helpers/zod.zod{,Responses}Function", tools: 0}

  - &loop
    makes: agent
    call: "openai{,.OpenAI,.AzureOpenAI}().{{,beta.}chat.completions,responses}.{create,parse,stream}"
    when: {at: [0.tools, 0.functions], is: set}
    tools: [0.tools, 0.functions]
    messages: [0.messages, 0.input]
    options: &options
      instructions: 0.instructions
      model: 0.model
      tool_choice: 0.tool_choice
      turn_limit: {default: loop}
  - <<: *loop
    call: "openai{,.OpenAI,.AzureOpenAI}().{,beta.}chat.completions.runTools"
    options: {<<: *options, turn_limit: {at: 1.maxChatCompletions, default: 10}}
  - makes: agent
    call: "openai{,.OpenAI,.AzureOpenAI}().beta.assistants.create"
    name: 0.name
    tools: 0.tools
    options: {description: 0.description, instructions: 0.instructions, model: 0.model}
  - makes: reply
    call: &asks "openai{,.OpenAI,.AzureOpenAI}().{{,beta.}chat.completions,responses,completions}.{create,parse,stream,runTools}"
    messages: [0.messages, 0.input]
    options: {instructions: 0.instructions}
  - {makes: model, call: *asks, name: 0.model, options: {temperature: 0.temperature}}

  # Hosted and built-in tools, by their `type`
  - {makes: tool, named: "web_search*", fixed_name: web_search, capabilities: network/read, place: sandbox, untrusted: true}
  - {makes: tool, named: file_search, capabilities: rag/read, untrusted: true}
  - {makes: tool, named: code_interpreter, capabilities: code/execute, place: sandbox}
  - {makes: tool, named: [computer, "computer_use*"], fixed_name: computer, capabilities: browser/execute, untrusted: true}
  - {makes: tool, named: [shell, local_shell], capabilities: shell/execute, options: {sandbox: {at: environment.type, is: [container_auto, container_reference]}}}
  - {makes: tool, named: apply_patch, capabilities: filesystem/mutate}
  - {makes: tool, named: mcp, fixed_name: hosted_mcp, capabilities: mcp/execute, untrusted: true}
  - {makes: tool, named: [image_generation, tool_search]}
