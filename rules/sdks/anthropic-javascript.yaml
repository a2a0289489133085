# Function calling on the plain client: the project describes its tools, and runs them by name.
kind: sdk
id: anthropic
language: javascript
modules: ["@anthropic-ai/sdk", "@anthropic-ai/bedrock-sdk", "@anthropic-ai/vertex-sdk"]
packages: "@anthropic-ai/sdk"
rows:
  - {makes: tool, shape: true, by_name: true, name: name, description: description, schema: input_schema}
  - makes: tool
    call: "@anthropic-ai/sdk/helpers/**.beta{,Zod}Tool"
    name: 0.name
    description: 0.description
    schema: 0.inputSchema
    handler: 0.run
    passes: input

  - &loop
    makes: agent
    call: "@anthropic-ai/{,bedrock-,vertex-}sdk{,.Anthropic*}().{,beta.}messages.{create,parse,stream}"
    when: {at: [0.tools, 0.mcp_servers], is: set}
    tools: 0.tools
    servers: 0.mcp_servers
    options: &options
      instructions: 0.system
      model: 0.model
      tool_choice: 0.tool_choice.type
      turn_limit: {default: loop}
  - <<: *loop
    call: "@anthropic-ai/{,bedrock-,vertex-}sdk{,.Anthropic*}().beta.messages.toolRunner"
    options: {<<: *options, turn_limit: 0.max_iterations}
  - makes: agent
    call: "@anthropic-ai/sdk{,.Anthropic}().beta.agents.create"
    name: 0.name
    tools: 0.tools
    servers: 0.mcp_servers
    options: {description: 0.description, instructions: 0.system, model: 0.model}
  - makes: reply
    call: &asks "@anthropic-ai/{,bedrock-,vertex-}sdk{,.Anthropic*}().{,beta.}messages.{create,parse,stream,toolRunner}"
    options: {instructions: 0.system}
  - {makes: model, call: *asks, name: 0.model, options: {temperature: 0.temperature}}

  # Hosted and built-in tools, by their `type`
  - {makes: tool, named: "web_search_2*", fixed_name: web_search, capabilities: network/read, place: sandbox, untrusted: true}
  - {makes: tool, named: "web_fetch_2*", fixed_name: web_fetch, capabilities: network/read, place: sandbox, untrusted: true}
  - {makes: tool, named: "code_execution_2*", fixed_name: code_execution, capabilities: code/execute, place: sandbox}
  - {makes: tool, named: "bash_2*", fixed_name: bash, capabilities: shell/execute}
  - {makes: tool, named: "text_editor_2*", fixed_name: text_editor, capabilities: filesystem/mutate}
  - {makes: tool, named: ["computer_2*", "computer_toolset_*"], fixed_name: computer, capabilities: browser/execute, untrusted: true}
  - {makes: tool, named: "browser_toolset_*", fixed_name: browser, capabilities: browser/execute, untrusted: true}
  - {makes: tool, named: "memory_2*", fixed_name: memory, capabilities: memory/mutate}
  - {makes: tool, named: "agent_toolset_*", fixed_name: agent_toolset, capabilities: [shell/execute, filesystem/mutate], place: sandbox}
  - {makes: tool, named: mcp_toolset, capabilities: mcp/execute, untrusted: true}
  - {makes: tool, named: "tool_search_tool_*", fixed_name: tool_search}
  - {makes: tool, call: "@anthropic-ai/sdk/helpers/**.betaMemoryTool", fixed_name: memory, capabilities: memory/mutate}
  - {makes: tool, call: "@anthropic-ai/sdk/tools/**.betaBashTool", fixed_name: bash, capabilities: shell/execute}
  - {makes: tool, call: "@anthropic-ai/sdk/tools/**.beta{Read,Glob,Grep}Tool", capabilities: filesystem/read}
  - {makes: tool, call: "@anthropic-ai/sdk/tools/**.beta{Write,Edit}Tool", capabilities: filesystem/mutate}
  - makes: tool
    call: "@anthropic-ai/sdk/tools/**.betaAgentToolset*"
    fixed_name: agent_toolset
    capabilities: [shell/execute, filesystem/mutate]
