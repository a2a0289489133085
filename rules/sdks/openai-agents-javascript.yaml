kind: sdk
id: openai-agents
language: javascript
modules: ["@openai/agents", "@openai/agents-core", "@openai/agents-openai", "@openai/agents-realtime"]
packages: ["@openai/agents", "@openai/agents-core", "@openai/agents-openai", "@openai/agents-realtime"]
rows:
  - makes: tool
    call: "@openai/agents*.tool"
    name: 0.name
    description: 0.description
    schema: 0.parameters
    handler: 0.execute
    approval: 0.needsApproval
    timeout: 0.timeoutMs
    passes: input
  - makes: agent
    call: "@openai/agents*.{Agent,Agent.create,RealtimeAgent,SandboxAgent}"
    name: 0.name
    tools: 0.tools
    delegates: 0.handoffs
  - makes: agent
    call: "@openai/agents*.{Agent,Agent.create,RealtimeAgent,SandboxAgent}().clone"
    of: self
    name: [0.name, made.0.name]
    tools: 0.tools
    delegates: 0.handoffs
  - {makes: delegate, call: "@openai/agents**.asTool", of: self}
  - {makes: delegate, call: "@openai/agents*.handoff", of: 0}

  # Tools that the SDK provides
  - {makes: tool, call: "@openai/agents*.shellTool", fixed_name: shell, approval: 0.needsApproval, capabilities: shell/execute}
  - makes: tool
    call: "@openai/agents*.applyPatchTool"
    fixed_name: apply_patch
    approval: 0.needsApproval
    capabilities: filesystem/mutate
  - {makes: tool, call: "@openai/agents*.computerTool", fixed_name: computer, capabilities: browser/execute, untrusted: true}
  - makes: tool
    call: "@openai/agents*.codeInterpreterTool"
    fixed_name: code_interpreter
    capabilities: code/execute
    place: sandbox
  - makes: tool
    call: "@openai/agents*.webSearchTool"
    fixed_name: web_search
    capabilities: network/read
    place: sandbox
    untrusted: true
  - {makes: tool, call: "@openai/agents*.fileSearchTool", fixed_name: file_search, capabilities: rag/read, untrusted: true}
  - {makes: tool, call: "@openai/agents*.hostedMcpTool", fixed_name: hosted_mcp, capabilities: mcp/execute, untrusted: true}
  - {makes: tool, call: "@openai/agents*.imageGenerationTool", fixed_name: image_generation}
  - {makes: tool, call: "@openai/agents*.programmaticToolCallingTool", fixed_name: programmatic_tool_calling}
  - {makes: tool, call: "@openai/agents*.toolSearchTool", fixed_name: tool_search}
