kind: sdk
id: google-adk
language: python
modules: google.adk
packages: google-adk
injected: [ToolContext, CallbackContext, Context, tool_context, input_stream]
rows:
  - makes: tool
    call: &function_tools "google.adk.**.{,LongRunning,Authenticated}FunctionTool"
    unless: &wraps_provided {at: [func, 0], is: [load_web_page, exit_loop, load_memory, transfer_to_agent]}
    handler: [func, 0]
    approval: require_confirmation
  - {makes: toolset, call: *function_tools, when: *wraps_provided, tools: [func, 0]}
  - makes: tool
    extends: google.adk.**.BaseTool
    name: name
    description: description
    handler: run_async
  - {makes: toolset, call: "google.adk.**.{Langchain,Crewai}Tool", tools: [tool, 0], plain_functions: true}

  # Agents
  - &llm_agent
    makes: agent
    call: &llm_agents ["google.adk{.,.**.}{,Llm}Agent"]
    name: name
    tools: [tools, code_executor]
    plain_functions: true
    delegates: sub_agents
    options:
      description: description
      instructions: [instruction, global_instruction, static_instruction]
      model: model
      output_type: output_schema
      input_guard: [before_model_callback, before_agent_callback]
      output_guard: [after_model_callback, after_agent_callback]
      tool_guard: before_tool_callback
      # The run sets this.
      turn_limit: {default: 500}
  - <<: *llm_agent
    call: "google.adk{.,.**.}{,Llm}Agent().clone"
    of: self
    name: [update.name, 0.name, made.name]
    tools: [update.tools, 0.tools]
    delegates: [update.sub_agents, 0.sub_agents]
  - makes: agent
    call: "google.adk{.,.**.}{Base,Sequential,Parallel,LangGraph,RemoteA2a}Agent"
    name: name
    delegates: [sub_agents, graph]
  - makes: agent
    call: "google.adk{.,.**.}LoopAgent"
    name: name
    delegates: sub_agents
    options: {turn_limit: max_iterations}
  - {makes: agent, call: "google.adk{.,.**.}Workflow", name: name, steps: edges}
  - {makes: delegate, call: google.adk.**.AgentTool, of: [agent, 0]}

  # Runs
  - makes: amendment
    call: "google.adk{.,.**.}{Runner,InMemoryRunner,App}"
    of: [agent, root_agent, 0]
    options: {session: session_service, input_guard: plugins, tool_guard: plugins}
  - makes: amendment
    call: &runs ["google.adk{.,.**.}{,InMemory}Runner().run{,_async,_live,_debug}"]
    of: [made.agent, made.0, made.app.root_agent]
    options: {turn_limit: {at: run_config.max_llm_calls, default: 500}}
  - {makes: reply, call: *runs}

  # Tools that the SDK provides
  - &hosted_search
    makes: tool
    call: "google.adk.tools{.,.**.}{google_search,GoogleSearchTool}"
    fixed_name: google_search
    capabilities: network/read
    place: sandbox
    untrusted: true
  - <<: *hosted_search
    call: "google.adk.tools{.,.**.}{enterprise_web_search,enterprise_web_search_tool,EnterpriseWebSearchTool}"
    fixed_name: enterprise_web_search
  - {<<: *hosted_search, call: "google.adk.tools{.,.**.}google_maps_grounding", fixed_name: google_maps_grounding}
  - {<<: *hosted_search, call: "google.adk.tools{.,.**.}{url_context,UrlContextTool}", fixed_name: url_context}
  - {makes: tool, call: "google.adk.tools{.,.**.}load_web_page", capabilities: network/read, untrusted: true}
  - makes: tool
    call: "google.adk.**.{{VertexAi,DiscoveryEngine}SearchTool,{VertexAiRag,Files,LlamaIndex}Retrieval}"
    name: name
    description: description
    capabilities: rag/read
    untrusted: true
  - makes: tool
    call:
      - "google.adk.tools{.,.**.}{load_memory,preload_memory,load_artifacts}{,_tool}"
      - "google.adk.**.{LoadMemory,PreloadMemory,LoadArtifacts}Tool"
    capabilities: memory/read
  - {makes: tool, call: "google.adk.tools{.,.**.}{exit_loop,get_user_choice,transfer_to_agent}"}
  # It only adds examples to the prompt.
  - {makes: toolset, call: google.adk.**.ExampleTool}
  - makes: tool
    call: google.adk.**.ExecuteBashTool
    fixed_name: execute_bash
    capabilities: shell/execute
    options: {approval: true, restriction: policy}
  - {makes: tool, call: google.adk.**.UnsafeLocalCodeExecutor, capabilities: code/execute}
  - makes: tool
    call:
      - "google.adk.**.{BuiltIn,Container,VertexAi,Gke,AgentEngineSandbox}CodeExecutor"
      - "google.adk.tools{.,.**.}built_in_code_execution"
    capabilities: code/execute
    place: sandbox
  - {makes: tool, call: google.adk.**.ComputerUseToolset, capabilities: browser/execute, untrusted: true}
  - makes: tool
    call: "google.adk.**.{OpenAPI,APIHub,ApplicationIntegration,GoogleApi,Calendar,Youtube,Slides,Sheets,Docs}Toolset"
    name: name
    capabilities: network/mutate
    untrusted: true
    options: &filtered {restriction: tool_filter}
  - {makes: tool, call: google.adk.**.GmailToolset, capabilities: messaging/write, untrusted: true, options: *filtered}
  # These refuse writes unless their settings allow them.
  - makes: tool
    call: "google.adk.**.{BigQuery,Bigtable,Spanner}Toolset"
    unless: &writes {at: bigquery_tool_config.write_mode, is: ALLOWED}
    capabilities: database/read
    place: sandbox
    options: *filtered
  - {makes: tool, call: google.adk.**.BigQueryToolset, when: *writes, capabilities: database/mutate, options: *filtered}

  # MCP clients. The rows of the MCP SDK describe its own StdioServerParameters.
  - makes: toolset
    call: "google.adk.**.{MCP,Mcp}Toolset{,.from_server}"
    servers: connection_params
    approval: require_confirmation
  - {makes: toolset, call: google.adk.**.StdioConnectionParams, servers: server_params}
  - {makes: connection, call: google.adk.**.StdioServerParameters, options: {command: [command, args]}}
  - makes: connection
    call: "google.adk.**.{{Sse,StreamableHTTP}{Connection,Server}Params,ToolboxToolset}"
    options: {url: [url, server_url, 0]}

  # Components
  - makes: guardrail
    call: *llm_agents
    when:
      at: &callbacks [before_tool_callback, before_model_callback, after_model_callback, after_tool_callback]
      is: set
    handler: *callbacks
  - {makes: guardrail, call: google.adk.**.BasePlugin, name: [name, 0]}
  - {makes: session, call: "google.adk.**.{InMemory,Database,Sqlite,VertexAi}SessionService"}
  - makes: model
    call: *llm_agents
    when: {at: generate_content_config, is: set}
    name: [model, model.model]
    options:
      temperature: generate_content_config.temperature
      safety_settings: generate_content_config.safety_settings
  - makes: model
    call: "google.adk.models{.,.**.}{LiteLlm,Gemini,Claude}"
    name: [model, 0]
    options: {temperature: temperature}
