kind: sdk
id: google-adk
language: java
modules: com.google.adk
injected: [ToolContext, toolContext, LiveRequestQueue, inputStream]
rows:
  # It takes a class or object and a method's name, a method, or an object and a method.
  - makes: tool
    call: "com.google.adk.tools.{,LongRunning}FunctionTool.create"
    name: "@Schema.name"
    description: "@Schema.description"
    handler: [0, 1]
    handler_name: 1
    options: {approval: {at: 1.., is: "true"}}
  - {makes: tool, extends: com.google.adk.tools.BaseTool, name: [name, 0], description: [description, 1], handler: runAsync, passes: [input, other]}

  # Agents
  - makes: agent
    call: &llm_agent com.google.adk.agents.LlmAgent.builder
    name: name
    tools: [tools, codeExecutor]
    delegates: subAgents
    options:
      description: description
      instructions: [instruction, globalInstruction]
      model: model
      output_type: outputSchema
      input_guard: [beforeModelCallback, beforeModelCallbackSync, beforeAgentCallback, beforeAgentCallbackSync]
      output_guard: [afterModelCallback, afterModelCallbackSync, afterAgentCallback, afterAgentCallbackSync]
      tool_guard: [beforeToolCallback, beforeToolCallbackSync]
      # The default is that of the run.
      turn_limit: {at: maxSteps, default: 500}
  - {makes: agent, call: "com.google.adk.{agents.{Sequential,Parallel}Agent,a2a{,.agent}.RemoteA2AAgent}.builder", name: name, delegates: subAgents}
  - {makes: agent, call: com.google.adk.agents.LoopAgent.builder, name: name, delegates: subAgents, options: {turn_limit: maxIterations}}
  - {makes: delegate, call: com.google.adk.tools.AgentTool.create, of: 0}

  # Runs
  - {makes: amendment, call: com.google.adk.runner.InMemoryRunner, of: 0, options: {input_guard: 2, tool_guard: 2}}
  - {makes: amendment, call: com.google.adk.runner.Runner, of: 0, options: {session: 3, input_guard: 5, tool_guard: 5}}
  - {makes: reply, call: "com.google.adk.runner.{{,InMemory}Runner,Runner.builder}().{runAsync,runLive}"}

  # Tools that the SDK provides
  - &hosted_search
    makes: tool
    call: "com.google.adk.tools.{GoogleSearchTool{,.INSTANCE},GoogleSearchAgentTool.create}"
    fixed_name: google_search
    capabilities: network/read
    place: sandbox
    untrusted: true
  - {<<: *hosted_search, call: "com.google.adk.tools.GoogleMapsTool{,.INSTANCE}", fixed_name: google_maps}
  - {<<: *hosted_search, call: "com.google.adk.tools.UrlContextTool{,.INSTANCE}", fixed_name: url_context}
  - {makes: tool, call: "com.google.adk.tools.VertexAiSearch{Tool.builder,AgentTool.create}", fixed_name: vertex_ai_search, capabilities: rag/read, untrusted: true}
  - {makes: tool, call: com.google.adk.tools.retrieval.VertexAiRagRetrieval, name: 0, description: 1, capabilities: rag/read, untrusted: true}
  - {makes: tool, call: com.google.adk.tools.LoadMemoryTool, fixed_name: loadMemory, capabilities: memory/read}
  - {makes: tool, call: "com.google.adk.tools.LoadArtifactsTool{,.INSTANCE}", fixed_name: load_artifacts, capabilities: memory/read}
  - {makes: tool, call: com.google.adk.tools.ExitLoopTool.INSTANCE, fixed_name: exit_loop}
  # It only adds examples to the prompt.
  - {makes: toolset, call: com.google.adk.tools.ExampleTool.builder}
  - makes: tool
    call:
      - "com.google.adk.codeexecutors.{BuiltIn,Container,VertexAi}CodeExecutor{,.fromImage,.fromDockerPath}"
      - "com.google.adk.tools.BuiltInCodeExecutionTool{,.INSTANCE}"
    fixed_name: code_execution
    capabilities: code/execute
    place: sandbox
  - {makes: tool, call: com.google.adk.tools.computeruse.ComputerUseToolset, capabilities: browser/execute, untrusted: true}
  - {makes: tool, call: com.google.adk.tools.applicationintegrationtoolset.ApplicationIntegrationToolset, capabilities: network/mutate, untrusted: true}

  # MCP clients. The rows of the MCP SDK describe its own ServerParameters.
  - {makes: toolset, call: "com.google.adk.tools.mcp.McpToolset", servers: 0}
  - {makes: connection, call: com.google.adk.tools.mcp.StdioServerParameters.builder, options: {command: [command, args]}}
  - {makes: connection, call: "com.google.adk.tools.mcp.{Sse,StreamableHttp}ServerParameters.builder", options: {url: [url, 0]}}

  # Components
  - {makes: guardrail, call: "com.google.adk.agents.LlmAgent.builder().{before,after}{Model,Tool}Callback{,Sync}", handler: 0}
  - {makes: guardrail, call: com.google.adk.plugins.BasePlugin, name: 0}
  - {makes: session, call: "com.google.adk.sessions.{InMemory,VertexAi,Firestore}SessionService"}
  - makes: model
    call: com.google.adk.agents.LlmAgent.builder().generateContentConfig
    name: self.model
    options: {temperature: 0.temperature, safety_settings: 0.safetySettings}
  - {makes: model, call: "com.google.adk.models.{Gemini,Claude}", name: 0}
