# Tool use on the Anthropic client.
kind: sdk
id: anthropic
language: python
modules: anthropic
packages: anthropic
rows:
  - {makes: tool, shape: true, by_name: true, name: name, description: description, schema: input_schema, options: {strict: strict}}
  - makes: tool
    call: "anthropic.**.{ToolParam,BetaToolParam}"
    by_name: true
    name: name
    description: description
    schema: input_schema
  - makes: tool
    call: "anthropic{.,.**.}beta_{,async_}tool"
    name: name
    description: description
    schema: input_schema
    handler: [0, func]

  - makes: agent
    call: &requests "anthropic.**.messages.{,with_raw_response.,with_streaming_response.}{create,parse,stream}"
    when: {at: [tools, mcp_servers], is: set}
    tools: tools
    servers: mcp_servers
    options: {instructions: system, model: model, tool_choice: tool_choice.type, turn_limit: {default: loop}}
  - makes: agent
    call: &runner "anthropic.**.messages.tool_runner"
    tools: tools
    servers: mcp_servers
    options: {instructions: system, model: model, tool_choice: tool_choice.type, turn_limit: max_iterations}
  - {makes: reply, call: [*requests, *runner], options: {instructions: system}}
  - {makes: model, call: [*requests, *runner], name: model, options: {temperature: temperature}}

  # Tools that the API defines and the caller's own code carries out
  - {makes: tool, named: bash_2*, fixed_name: bash, capabilities: shell/execute}
  - {makes: tool, named: text_editor_2*, fixed_name: text_editor, capabilities: filesystem/mutate}
  - {makes: tool, named: computer_2*, fixed_name: computer, capabilities: browser/execute, untrusted: true}
  - {makes: tool, named: memory_2*, fixed_name: memory, capabilities: memory/mutate}
  - {makes: tool, call: "anthropic.**.Beta{,Async}LocalFilesystemMemoryTool", fixed_name: memory, capabilities: memory/mutate}

  # Tools that the API runs
  - {makes: tool, named: code_execution_2*, fixed_name: code_execution, capabilities: code/execute, place: sandbox}
  - {makes: tool, named: web_search_2*, fixed_name: web_search, capabilities: network/read, place: sandbox, untrusted: true}
  - {makes: tool, named: web_fetch_2*, fixed_name: web_fetch, capabilities: network/read, place: sandbox, untrusted: true}
  - {makes: tool, named: mcp_toolset, capabilities: mcp/execute, place: sandbox, untrusted: true}
  - {makes: tool, named: tool_search_tool_*, fixed_name: tool_search}
