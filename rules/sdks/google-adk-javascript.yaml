kind: sdk
id: google-adk
language: javascript
modules: "@google/adk"
packages: "@google/adk"
rows:
  - makes: tool
    call: "@google/adk.{,LongRunning}FunctionTool"
    name: 0.name
    description: 0.description
    schema: 0.parameters
    handler: 0.execute
    approval: 0.requireConfirmation
    passes: input
  - makes: tool
    extends: "@google/adk.BaseTool"
    name: name
    description: description
    schema: _getDeclaration.parameters
    handler: runAsync
    passes: {args: input}

  - makes: agent
    call: "@google/adk.{Llm,}Agent"
    name: 0.name
    tools: [0.tools, 0.codeExecutor]
    delegates: 0.subAgents
    options:
      description: 0.description
      instructions: [0.instruction, 0.globalInstruction]
      model: 0.model
      output_type: 0.outputSchema
      turn_limit: {default: 500}
      input_guard: [0.beforeModelCallback, 0.beforeAgentCallback]
      output_guard: [0.afterModelCallback, 0.afterAgentCallback]
      tool_guard: 0.beforeToolCallback
  - makes: agent
    call: "@google/adk.{Sequential,Parallel,Routed}Agent"
    name: 0.name
    delegates: [0.subAgents, 0.agents]
    options: {description: 0.description}
  - makes: agent
    call: "@google/adk.LoopAgent"
    name: 0.name
    delegates: 0.subAgents
    options: {description: 0.description, turn_limit: 0.maxIterations}
  - {makes: agent, call: "@google/adk.RemoteA2AAgent", name: 0.name, options: {description: 0.description}}
  - {makes: agent, call: "@google/adk.Workflow", name: 0.name, steps: 0.edges}
  - {makes: agent, extends: "@google/adk.BaseAgent", name: name, delegates: subAgents}
  - {makes: delegate, call: "@google/adk.AgentTool", of: 0.agent}
  # A plugin may stand before the model and before every tool.
  - makes: amendment
    call: "@google/adk.{,InMemory}Runner"
    when: {at: 0.plugins, is: set}
    options: {input_guard: 0.plugins, output_guard: 0.plugins, tool_guard: 0.plugins}
  - makes: connection
    call: "@google/adk.MCPToolset"
    options: {command: [0.serverParams.command, 0.serverParams.args], url: 0.url}

  # Tools that the SDK provides
  - makes: tool
    call: "@google/adk.{GOOGLE_SEARCH,GoogleSearchTool}"
    fixed_name: google_search
    <<: &search {capabilities: network/read, place: sandbox, untrusted: true}
  - {makes: tool, call: "@google/adk.ENTERPRISE_WEB_SEARCH", fixed_name: enterprise_web_search, <<: *search}
  - {makes: tool, call: "@google/adk.GOOGLE_MAPS_GROUNDING", fixed_name: google_maps_grounding, <<: *search}
  - {makes: tool, call: "@google/adk.{URL_CONTEXT,UrlContextTool}", fixed_name: url_context, <<: *search}
  - {makes: tool, call: "@google/adk.LOAD_WEB_PAGE", fixed_name: load_web_page, capabilities: network/read, untrusted: true}
  - {makes: tool, call: "@google/adk.{VertexAiSearch,VertexRagRetrieval}Tool", capabilities: rag/read, untrusted: true}
  - {makes: tool, call: "@google/adk.{LOAD_MEMORY,LoadMemoryTool}", fixed_name: load_memory, capabilities: memory/read}
  - {makes: tool, call: "@google/adk.{PRELOAD_MEMORY,PreloadMemoryTool}", fixed_name: preload_memory, capabilities: memory/read}
  - {makes: tool, call: "@google/adk.{LOAD_ARTIFACTS,LoadArtifactsTool}", fixed_name: load_artifacts, capabilities: memory/read}
  - {makes: tool, call: "@google/adk.{EXIT_LOOP,ExitLoopTool}", fixed_name: exit_loop}
  - {makes: tool, call: "@google/adk.{RunSkill{,Inline}ScriptTool,UnsafeLocalCodeExecutor}", capabilities: code/execute}
  - makes: tool
    call: "@google/adk.{BuiltIn,Container,VertexAi,AgentEngineSandbox}CodeExecutor"
    capabilities: code/execute
    place: sandbox
  - {makes: tool, call: "@google/adk.OpenAPIToolset", capabilities: network/mutate, untrusted: true}

  # Components
  - {makes: guardrail, call: "@google/adk.SecurityPlugin"}
  - {makes: session, call: "@google/adk.{InMemory,Database,VertexAi}SessionService"}
  - makes: model
    call: "@google/adk.{Llm,}Agent"
    when: {at: 0.generateContentConfig, is: set}
    name: [0.model, 0.model.0.model]
    options: {temperature: 0.generateContentConfig.temperature, safety_settings: 0.generateContentConfig.safetySettings}
  - {makes: reply, call: "@google/adk.{,InMemory}Runner().{runAsync,runEphemeral}"}
