kind: sdk
id: openai-agents
language: python
modules: agents
packages: openai-agents
injected: [RunContextWrapper, ToolContext, ctx]
rows:
  - makes: tool
    call: ["agents{.,.**.}function_tool", agents.decorators.tool]
    name: name_override
    description: description_override
    handler: [0, func]
    approval: needs_approval
    timeout: timeout
  - makes: tool
    call: "agents{.,.**.}FunctionTool"
    name: [name, 0]
    description: [description, 1]
    schema: [params_json_schema, 2]
    handler: [on_invoke_tool, 3]
    approval: needs_approval
    timeout: timeout_seconds
    passes: [other, input]
  - makes: agent
    call: "agents{.,.**.}{Agent,RealtimeAgent,SandboxAgent}"
    name: [name, 0]
    tools: tools
    delegates: handoffs
  - makes: agent
    call: "agents{.,.**.}{Agent,RealtimeAgent,SandboxAgent}().clone"
    of: self
    name: [name, made.name]
    tools: tools
    delegates: handoffs
  - {makes: delegate, call: "agents.**.as_tool", of: self}
  - {makes: delegate, call: "agents{.,.**.}{handoff,realtime_handoff}", of: [0, agent]}

  # Tools that the SDK provides
  - {makes: tool, call: "agents{.,.**.}ShellTool", fixed_name: shell, approval: needs_approval, capabilities: shell/execute}
  - {makes: tool, call: "agents{.,.**.}LocalShellTool", fixed_name: local_shell, capabilities: shell/execute}
  - makes: tool
    call: "agents{.,.**.}ApplyPatchTool"
    fixed_name: apply_patch
    approval: needs_approval
    capabilities: filesystem/mutate
  - {makes: tool, call: "agents{.,.**.}ComputerTool", fixed_name: computer, capabilities: browser/execute, untrusted: true}
  - makes: tool
    call: "agents{.,.**.}CodeInterpreterTool"
    fixed_name: code_interpreter
    capabilities: code/execute
    place: sandbox
  - makes: tool
    call: "agents{.,.**.}WebSearchTool"
    fixed_name: web_search
    capabilities: network/read
    place: sandbox
    untrusted: true
  - {makes: tool, call: "agents{.,.**.}FileSearchTool", fixed_name: file_search, capabilities: rag/read, untrusted: true}
  - {makes: tool, call: "agents{.,.**.}HostedMCPTool", fixed_name: hosted_mcp, capabilities: mcp/execute, untrusted: true}
  - {makes: tool, call: "agents{.,.**.}ImageGenerationTool", fixed_name: image_generation}
  - {makes: tool, call: "agents{.,.**.}ProgrammaticToolCallingTool", fixed_name: programmatic_tool_calling}
  - {makes: tool, call: "agents{.,.**.}ToolSearchTool", fixed_name: tool_search}
