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
    options:
      strict: {at: strict_mode, default: true}
      error_handler: {at: failure_error_function, default: default_tool_error_function}
  - makes: tool
    call: "agents{.,.**.}FunctionTool"
    name: [name, 0]
    description: [description, 1]
    schema: [params_json_schema, 2]
    handler: [on_invoke_tool, 3]
    approval: needs_approval
    timeout: timeout_seconds
    passes: [other, input]
    options:
      strict: {at: strict_json_schema, default: true}
  - makes: tool
    call: "agents{.,.**.}CustomTool"
    name: [name, 0]
    description: [description, 1]
    handler: [on_invoke_tool, 2]
    approval: needs_approval
    passes: [other, input]
  - {makes: toolset, call: "agents{.,.**.}tool_namespace", name: name, tools: tools}

  # Agents
  - &agent
    makes: agent
    call: "agents{.,.**.}{Agent,SandboxAgent}"
    name: [name, 0]
    tools: [tools, capabilities]
    delegates: handoffs
    servers: mcp_servers
    options:
      description: handoff_description
      instructions: [instructions, prompt]
      model: model
      output_type: output_type
      input_guard: input_guardrails
      output_guard: output_guardrails
      tool_choice: model_settings.tool_choice
      resets_tool_choice: {at: reset_tool_choice, default: true}
      output_is_final: {at: tool_use_behavior, is: stop_on_first_tool}
      # The run sets these.
      turn_limit: {default: 10}
      tracing_off: {at: []}
  - <<: *agent
    call: "agents{.,.**.}{Agent,RealtimeAgent,SandboxAgent}().clone"
    of: self
    name: [name, made.name]
  - <<: *agent
    call: "agents{.,.**.}RealtimeAgent"
    options:
      description: handoff_description
      instructions: [instructions, prompt]
      output_guard: output_guardrails
  - {makes: delegate, call: "agents.**.as_tool", of: self}
  - {makes: delegate, call: "agents{.,.**.}{handoff,realtime_handoff}", of: [0, agent]}

  # Runs
  - makes: amendment
    call: &runs ["agents{.,.**.}Runner{,()}.run{,_sync,_streamed}"]
    of: [0, starting_agent]
    options:
      turn_limit: {at: max_turns, default: 10}
      session: [session, conversation_id]
      input_guard: run_config.input_guardrails
      output_guard: run_config.output_guardrails
      tracing_off: run_config.tracing_disabled
  - {makes: reply, call: *runs}
  - {makes: amendment, call: "agents.**.as_tool", of: self, options: {turn_limit: {at: max_turns, default: 10}}}
  - makes: amendment
    call: "agents{.,.**.}RealtimeRunner"
    of: [0, starting_agent]
    options: {output_guard: config.output_guardrails}
  - makes: amendment
    call: "agents{.,.**.}set_tracing_disabled"
    options: {tracing_off: [0, disabled]}
  # This replaces the processor that uploads traces.
  - makes: amendment
    call: "agents{.,.**.}set_trace_processors"
    options: {tracing_off: true}

  # Tools that the SDK provides
  - makes: tool
    call: "agents{.,.**.}ShellTool"
    fixed_name: shell
    approval: needs_approval
    capabilities: shell/execute
    options:
      sandbox: {at: environment.type, is: [container_auto, container_reference]}
  - {makes: tool, call: "agents{.,.**.}LocalShellTool", fixed_name: local_shell, capabilities: shell/execute}
  - makes: tool
    call: "agents{.,.**.}ApplyPatchTool"
    fixed_name: apply_patch
    approval: needs_approval
    capabilities: filesystem/mutate
  - makes: tool
    call: "agents{.,.**.}ComputerTool"
    fixed_name: computer
    capabilities: browser/execute
    untrusted: true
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
    options: {restriction: filters}
  - {makes: tool, call: "agents{.,.**.}FileSearchTool", fixed_name: file_search, capabilities: rag/read, untrusted: true}
  - makes: tool
    call: "agents{.,.**.}HostedMCPTool"
    fixed_name: hosted_mcp
    capabilities: mcp/execute
    untrusted: true
    options:
      approval: &hosted_approval {at: [tool_config.require_approval, 0.require_approval], is: always, default: true}
      restriction: [tool_config.allowed_tools, 0.allowed_tools]
  - makes: tool
    call: agents.extensions.**.codex_tool
    name: name
    fixed_name: codex
    capabilities: [shell/execute, filesystem/mutate]
    place: sandbox
    unless: &full_access
      at: [sandbox_mode, default_thread_options.sandbox_mode]
      is: danger-full-access
  - makes: tool
    call: agents.extensions.**.codex_tool
    name: name
    fixed_name: codex
    capabilities: [shell/execute, filesystem/mutate]
    when: *full_access
  - {makes: tool, call: "agents{.,.**.}ImageGenerationTool", fixed_name: image_generation}
  - {makes: tool, call: "agents{.,.**.}ProgrammaticToolCallingTool", fixed_name: programmatic_tool_calling}
  - {makes: tool, call: "agents{.,.**.}ToolSearchTool", fixed_name: tool_search}

  # A sandbox agent has a shell and a file editor unless it lists its capabilities.
  - &workspace
    makes: tool
    call: "agents{.,.**.}SandboxAgent"
    when: {at: capabilities, is: absent}
    fixed_name: workspace
    capabilities: [shell/execute, filesystem/mutate]
    place: sandbox
  - {<<: *workspace, call: agents.sandbox.**.Capabilities.default, when: {at: 0, is: absent}}
  - {makes: tool, call: agents.sandbox.**.Shell, fixed_name: exec_command, capabilities: shell/execute, place: sandbox}
  - makes: tool
    call: agents.sandbox.**.Filesystem
    fixed_name: apply_patch
    capabilities: filesystem/mutate
    place: sandbox
  - {makes: toolset, call: "agents.sandbox.**.{Compaction,Memory,Skills}"}
  # With this client the workspace is a folder of the host, and commands are the host's processes.
  - makes: tool
    call: agents.sandbox.**.UnixLocalSandboxClient
    fixed_name: local_workspace
    capabilities: [shell/execute, filesystem/mutate]
  - makes: amendment
    call: *runs
    when: {at: run_config.sandbox.client, is: UnixLocalSandboxClient}
    of: [0, starting_agent]
    tools: run_config.sandbox.client

  # MCP clients
  - makes: connection
    call: "agents{.,.**.}MCPServerStdio"
    name: name
    options:
      command: [params.command, params.args, 0.command, 0.args]
      approval: &server_approval {at: require_approval, is: [always, "true"]}
      restriction: tool_filter
  - makes: connection
    call: "agents{.,.**.}MCPServer{Sse,StreamableHttp}"
    name: name
    options:
      url: [params.url, 0.url]
      approval: *server_approval
      restriction: tool_filter
  - makes: connection
    call: "agents{.,.**.}HostedMCPTool"
    name: [tool_config.server_label, 0.server_label]
    options:
      url: [tool_config.server_url, 0.server_url]
      approval: *hosted_approval
  - {makes: toolset, call: "agents{.,.**.}MCPServerManager", servers: [0, servers]}

  # Components
  - {makes: guardrail, call: "agents{.,.**.}{,tool_}{input,output}_guardrail", name: name, handler: [0, func]}
  - makes: guardrail
    call: "agents{.,.**.}{,Tool}{Input,Output}Guardrail"
    name: [name, 1]
    handler: [guardrail_function, 0]
  - makes: session
    call:
      - "agents{.,.**.}{,Async,Advanced}SQLiteSession"
      - "agents{.,.**.}{SQLAlchemy,Redis,MongoDB,Dapr,Encrypted}Session{,.from_url,.from_uri,.from_address}"
      - "agents{.,.**.}OpenAI{Conversations,ResponsesCompaction}Session"
  - makes: model
    call: "agents{.,.**.}{Agent,SandboxAgent,RunConfig}"
    when: {at: model_settings.temperature, is: set}
    name: [model, model.model]
    options: {temperature: model_settings.temperature}
  - makes: model
    call: "agents{.,.**.}{OpenAIChatCompletions,OpenAIResponses,OpenAIResponsesWS,Litellm,AnyLLM}Model"
    name: [model, 0]
