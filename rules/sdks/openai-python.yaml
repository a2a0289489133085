# Function calling on the OpenAI client, and on LiteLLM, which takes the same arguments.
kind: sdk
id: openai
language: python
modules: [openai, litellm]
packages: [openai, litellm]
rows:
  - {makes: tool, shape: true, by_name: true, name: name, description: description, schema: parameters, options: {strict: strict}}
  # Chat Completions wraps each description in a map, under `function`.
  - {makes: toolset, shape: true, by_name: true, name: function, schema: function, tools: function}
  - makes: tool
    call: "openai{.,.**.}pydantic_function_tool"
    by_name: true
    name: [name, 0.__name__]
    description: [description, 0.__doc__]
    schema: [0, model]

  - makes: agent
    call: &requests
      - "openai{.,.**.}{chat.completions,responses}.{,with_raw_response.,with_streaming_response.}{create,parse,stream}"
      - openai.ChatCompletion.{create,acreate}
      - "litellm{.,.Router().}{,a}{completion,responses}"
    method: create
    when: {at: [tools, functions], is: set}
    tools: [tools, functions]
    messages: [messages, input]
    options:
      instructions: instructions
      model: model
      output_type: [response_format, text_format]
      tool_choice: [tool_choice, function_call]
      turn_limit: {default: loop}
  - makes: agent
    call: "openai{.,.**.}beta.assistants.create"
    name: name
    tools: tools
    options: {description: description, instructions: instructions, model: model}
  - {makes: reply, call: *requests, messages: [messages, input], options: {instructions: instructions}}
  - {makes: model, call: *requests, name: model, options: {temperature: temperature}}

  # Tools that the API provides. The caller's own code carries out the first three.
  - {makes: tool, named: local_shell, capabilities: shell/execute}
  - {makes: tool, named: apply_patch, capabilities: filesystem/mutate}
  - {makes: tool, named: computer*, fixed_name: computer, capabilities: browser/execute, untrusted: true}
  - {makes: tool, named: shell, capabilities: shell/execute, options: {sandbox: {at: environment.type, is: [container_auto, container_reference]}}}
  - {makes: tool, named: code_interpreter, capabilities: code/execute, place: sandbox}
  - {makes: tool, named: web_search*, fixed_name: web_search, capabilities: network/read, place: sandbox, untrusted: true}
  - {makes: tool, named: [file_search, retrieval], capabilities: rag/read, place: sandbox, untrusted: true}
  - {makes: tool, named: mcp, fixed_name: hosted_mcp, capabilities: mcp/execute, place: sandbox, untrusted: true}
  - {makes: tool, named: [image_generation, tool_search]}
