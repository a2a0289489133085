# Microsoft Agent Framework, with the names of its previews.
kind: sdk
id: agent-framework
language: python
modules: [agent_framework, agent_framework_orchestrations]
packages: [agent-framework, agent-framework-core]
injected: [FunctionInvocationContext]
rows:
  - makes: tool
    call: "agent_framework{.,.**.}{tool,ai_function}"
    name: name
    description: description
    schema: schema
    handler: [0, func]
    options: &asks
      approval: {at: approval_mode, is: always_require}
  - makes: tool
    call: "agent_framework{.,.**.}{FunctionTool,AIFunction}"
    name: name
    description: description
    schema: input_model
    handler: func
    options: *asks

  - makes: agent
    call:
      - "agent_framework{.,.**.}{Agent,ChatAgent,create_harness_agent}"
      - "agent_framework.**.{Foundry,Claude,GitHubCopilot,CopilotStudio,A2A}Agent"
      - "agent_framework.**.*{Client,Provider}().{as_agent,create_agent}"
    name: [name, agent_name]
    tools: tools
    plain_functions: true
    options:
      description: description
      instructions: [instructions, 1]
      output_type: [response_format, default_options.response_format]
      tool_choice: [tool_choice, default_options.tool_choice]
      tool_guard: middleware
      turn_limit: {default: 40}
  - makes: amendment
    call: &runs
      - "agent_framework{.,.**.}*Agent().run{,_stream}"
      - "agent_framework.**.{as_agent,create_agent,create_harness_agent}().run{,_stream}"
    of: self
    tools: tools
    plain_functions: true
    options: {session: [session, thread]}
  - makes: agent
    call: &requests "agent_framework.**.*Client().get_{,streaming_}response"
    when: {at: [tools, options.tools], is: set}
    tools: [tools, options.tools]
    plain_functions: true
    options: {turn_limit: {default: 40}}
  - {makes: delegate, call: "agent_framework.**.as_tool", of: self}

  - makes: agent
    call: "agent_framework{.,.**.}WorkflowBuilder"
    name: name
    steps: start_executor
    options: {description: description, turn_limit: {at: [max_iterations, 0], default: 100}}
  - makes: amendment
    call: "agent_framework{.,.**.}WorkflowBuilder().{,**.}{set_start_executor,add_edge,add_chain,add_fan_in_edges,add_fan_out_edges,add_multi_selection_edge_group}"
    of: self
    steps: [0, 1, source, sources, target, targets]
  - makes: agent
    call: "agent_framework{.,**.}{Sequential,Concurrent,GroupChat,Handoff,Magentic}Builder"
    name: name
    steps: [participants, manager_agent, orchestrator_agent]
  - {makes: amendment, call: "agent_framework**Builder().{,**.}participants", of: self, steps: 0}
  - {makes: toolset, call: "agent_framework{.,.**.}AgentExecutor", delegates: [agent, 0]}

  - {makes: guardrail, call: "agent_framework{.,.**.}{agent,chat,function}_middleware", handler: 0}
  - {makes: guardrail, call: "agent_framework{.,.**.}{ToolApproval,PurviewPolicy,PurviewChatPolicy}Middleware"}
  - {makes: session, call: "agent_framework{.,.**.}*{HistoryProvider,ChatMessageStore}"}
  - makes: model
    call: "agent_framework.**.{*ChatClient,*ChatCompletionClient,*ResponsesClient,*AssistantsClient,AnthropicClient,AzureAIAgentClient,AzureAIClient}"
    name: [model, model_id, deployment_name, model_deployment_name]
  - {makes: reply, call: *runs}
  - {makes: reply, call: *requests}

  - makes: connection
    call: "agent_framework{.,.**.}MCPStdioTool"
    name: [name, 0]
    options: {<<: *asks, command: [command, 1, args]}
  - makes: connection
    call: "agent_framework{.,.**.}{MCPStreamableHTTPTool,MCPWebsocketTool,HostedMCPTool,get_mcp_tool}"
    name: [name, 0]
    options: {<<: *asks, url: [url, 1]}
  - {makes: server, call: "agent_framework.**.as_mcp_server", name: server_name}

  # Tools that the SDK provides
  - makes: tool
    call: "agent_framework**.LocalShellTool"
    fixed_name: run_shell
    capabilities: shell/execute
    options:
      approval: {at: approval_mode, is: always_require, default: true}
      restriction: policy.allowlist
  - {makes: toolset, call: &shell "agent_framework.**.get_shell_tool", when: {at: func, is: set}, tools: func, plain_functions: true}
  - {makes: tool, call: *shell, unless: {at: func, is: set}, fixed_name: shell, capabilities: shell/execute, place: sandbox}
  - makes: tool
    call: "agent_framework{.,.**.}{HostedCodeInterpreterTool,get_code_interpreter_tool}"
    fixed_name: code_interpreter
    capabilities: code/execute
    place: sandbox
  - makes: tool
    call: "agent_framework{.,.**.}{HostedWebSearchTool,get_web_search_tool}"
    fixed_name: web_search
    capabilities: network/read
    place: sandbox
    untrusted: true
  - makes: tool
    call: "agent_framework{.,.**.}{HostedFileSearchTool,get_file_search_tool}"
    fixed_name: file_search
    capabilities: rag/read
    place: sandbox
    untrusted: true
  - {makes: tool, call: "agent_framework{.,.**.}{HostedImageGenerationTool,get_image_generation_tool}", fixed_name: image_generation}
