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
    options:
      strict: {at: 0.strict, default: true}
      error_handler: {at: 0.errorFunction, default: default}

  - makes: agent
    call: "@openai/agents*.{Agent,Agent.create,SandboxAgent}"
    name: 0.name
    tools: [0.tools, 0.capabilities]
    delegates: 0.handoffs
    servers: 0.mcpServers
    options: &agent
      description: 0.handoffDescription
      instructions: [0.instructions, 0.prompt]
      model: 0.model
      output_type: 0.outputType
      input_guard: 0.inputGuardrails
      output_guard: 0.outputGuardrails
      output_is_final: {at: 0.toolUseBehavior, is: stop_on_first_tool}
      tool_choice: 0.modelSettings.toolChoice
      resets_tool_choice: {at: 0.resetToolChoice, default: true}
      turn_limit: {default: 10}
      tracing_off: false
  # Its guardrails belong to its session.
  - makes: agent
    call: "@openai/agents*.RealtimeAgent"
    name: 0.name
    tools: 0.tools
    delegates: 0.handoffs
    servers: 0.mcpServers
    options: {description: 0.handoffDescription, instructions: [0.instructions, 0.prompt]}
  - makes: agent
    call: "@openai/agents*.{Agent,Agent.create,RealtimeAgent,SandboxAgent}().clone"
    of: self
    name: [0.name, made.0.name]
    tools: 0.tools
    delegates: 0.handoffs
    servers: 0.mcpServers
    options: *agent
  - {makes: delegate, call: "@openai/agents**.asTool", of: self}
  - {makes: delegate, call: "@openai/agents*.handoff", of: 0}

  # Runs
  - makes: amendment
    call: ["@openai/agents*.run", "@openai/agents*.Runner().run"]
    of: 0
    options: {turn_limit: 2.maxTurns, session: 2.session}
  - makes: amendment
    call: "@openai/agents*.Runner"
    options: {input_guard: 0.inputGuardrails, output_guard: 0.outputGuardrails, tracing_off: 0.tracingDisabled}
  - {makes: amendment, call: "@openai/agents*.RealtimeSession", of: 0, options: {output_guard: 1.outputGuardrails}}
  - {makes: amendment, call: "@openai/agents*.setTracingDisabled", options: {tracing_off: 0}}
  - {makes: reply, call: ["@openai/agents*.run", "@openai/agents*.Runner().run"]}

  # MCP servers
  - makes: connection
    call: "@openai/agents*.MCPServerStdio"
    name: 0.name
    options: {command: [0.command, 0.args, 0.fullCommand]}
  - {makes: connection, call: "@openai/agents*.MCPServer{SSE,StreamableHttp}", name: 0.name, options: {url: 0.url}}
  - {makes: toolset, call: "@openai/agents*.{connectMcpServers,MCPServers.open}", servers: 0}
  - {makes: toolset, call: "@openai/agents*.getAllMcpTools", servers: 0.mcpServers, when: {at: 0.mcpServers, is: set}}
  - {makes: toolset, call: "@openai/agents*.getAllMcpTools", servers: 0, when: {at: 0.mcpServers, is: absent}}

  # Components
  - makes: guardrail
    call: "@openai/agents*.define{Input,Output,ToolInput,ToolOutput}Guardrail"
    name: 0.name
  - makes: guardrail
    call: "@openai/agents*.{Agent,Agent.create,SandboxAgent,Runner,tool}"
    when: {at: &guardrails [0.inputGuardrails, 0.outputGuardrails], is: set}
    steps: *guardrails
    inline: {makes: guardrail, name: name, handler: [execute, run]}
  - makes: session
    call: "@openai/agents*.{{Memory,OpenAIConversations,OpenAIResponsesCompaction}Session,startOpenAIConversationsSession}"
  - makes: model
    call: "@openai/agents*.{Agent,Agent.create,SandboxAgent,Runner}"
    when: {at: 0.modelSettings.temperature, is: set}
    name: 0.model
    options: {temperature: 0.modelSettings.temperature}

  # Tools that the SDK provides
  - makes: tool
    call: "@openai/agents*.shellTool"
    fixed_name: shell
    approval: 0.needsApproval
    capabilities: shell/execute
    options: {sandbox: {at: 0.environment.type, is: [container_auto, container_reference]}}
  - makes: tool
    call: "@openai/agents*.applyPatchTool"
    fixed_name: apply_patch
    approval: 0.needsApproval
    capabilities: filesystem/mutate
  - makes: tool
    call: "@openai/agents*.computerTool"
    fixed_name: computer
    approval: 0.needsApproval
    capabilities: browser/execute
    untrusted: true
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
    options: {restriction: 0.filters.allowedDomains}
  - {makes: tool, call: "@openai/agents*.fileSearchTool", fixed_name: file_search, capabilities: rag/read, untrusted: true}
  - makes: tool
    call: "@openai/agents*.hostedMcpTool"
    fixed_name: hosted_mcp
    capabilities: mcp/execute
    untrusted: true
    options:
      approval: {at: [0.requireApproval, 0.onApproval], is: [always, (function)]}
      restriction: 0.allowedTools
  - {makes: tool, call: "@openai/agents*.imageGenerationTool", fixed_name: image_generation}
  - {makes: tool, call: "@openai/agents*.programmaticToolCallingTool", fixed_name: programmatic_tool_calling}
  - {makes: tool, call: "@openai/agents*.toolSearchTool", fixed_name: tool_search}
  - makes: tool
    call: "@openai/agents-extensions/**.codexTool"
    name: 0.name
    fixed_name: codex
    capabilities: [shell/execute, filesystem/mutate]
    place: sandbox
  # A sandbox agent has these unless its capabilities are listed. The run's client decides where they act.
  - makes: tool
    call: "@openai/agents*.SandboxAgent"
    when: {at: 0.capabilities, is: absent}
    fixed_name: sandbox
    capabilities: [shell/execute, filesystem/mutate]
    place: sandbox
  - {makes: tool, call: "@openai/agents*/sandbox.Capabilities.default", fixed_name: sandbox, capabilities: [shell/execute, filesystem/mutate], place: sandbox}
  - {makes: tool, call: "@openai/agents*/sandbox.shell", capabilities: shell/execute, place: sandbox}
  - {makes: tool, call: "@openai/agents*/sandbox.filesystem", capabilities: filesystem/mutate, place: sandbox}
  - {makes: tool, call: "@openai/agents*/sandbox.memory", capabilities: memory/mutate, place: sandbox}
  - {makes: toolset, call: "@openai/agents*/sandbox.{skills,compaction}"}
