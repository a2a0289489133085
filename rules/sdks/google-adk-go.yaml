kind: sdk
id: google-adk
language: go
modules: google.golang.org/adk
packages: google.golang.org/adk
injected: [Context, ToolContext]
rows:
  - makes: tool
    call: google.golang.org/adk/tool/functiontool.New{,Streaming}
    name: 0.Name
    description: 0.Description
    schema: 0.InputSchema.Properties
    handler: 1
    approval: [0.RequireConfirmation, 0.RequireConfirmationProvider]
    passes: [other, input]

  - makes: agent
    call: google.golang.org/adk/agent/llmagent.New
    name: 0.Name
    tools: [0.Tools, 0.Toolsets]
    delegates: 0.SubAgents
    options:
      description: 0.Description
      instructions: [0.Instruction, 0.InstructionProvider, 0.GlobalInstruction, 0.GlobalInstructionProvider]
      model: 0.Model
      output_type: 0.OutputSchema
      input_guard: [0.BeforeModelCallbacks, 0.BeforeAgentCallbacks]
      output_guard: [0.AfterModelCallbacks, 0.AfterAgentCallbacks]
      tool_guard: 0.BeforeToolCallbacks
  - makes: agent
    call: google.golang.org/adk/agent/workflowagents/{sequential,parallel}agent.New
    name: 0.AgentConfig.Name
    delegates: 0.AgentConfig.SubAgents
    options: {description: 0.AgentConfig.Description}
  - makes: agent
    call: google.golang.org/adk/agent/workflowagents/loopagent.New
    name: 0.AgentConfig.Name
    delegates: 0.AgentConfig.SubAgents
    options: {description: 0.AgentConfig.Description, turn_limit: 0.MaxIterations}
  - makes: agent
    call: ["google.golang.org/adk/agent{,/workflowagent}.New", google.golang.org/adk/agent/remoteagent.NewA2A]
    name: 0.Name
    delegates: 0.SubAgents
    options: {description: 0.Description}
  - {makes: delegate, call: google.golang.org/adk/tool/agenttool.New, of: 0}
  # A plugin may stand before the model and before every tool.
  - makes: amendment
    call: google.golang.org/adk/{runner,cmd/launcher}.Config
    when: {at: PluginConfig, is: set}
    options: {input_guard: PluginConfig, output_guard: PluginConfig, tool_guard: PluginConfig}
  - makes: toolset
    call: google.golang.org/adk/tool/mcptoolset.New
    servers: [0.Transport, 0.Endpoint]
    approval: [0.RequireConfirmation, 0.RequireConfirmationProvider]
  - {makes: toolset, call: google.golang.org/adk/tool.FilterToolset, tools: 0}
  - {makes: toolset, call: google.golang.org/adk/tool.WithConfirmation, tools: 0, approval: [1, 2]}

  # Tools that the SDK provides
  - makes: tool
    call: google.golang.org/adk/tool/geminitool.GoogleSearch
    fixed_name: google_search
    capabilities: network/read
    place: sandbox
    untrusted: true
  - {makes: tool, call: google.golang.org/adk/tool/geminitool.New, name: 0, description: 1, place: sandbox}
  - {makes: tool, call: google.golang.org/adk/tool/loadmemorytool.New, fixed_name: load_memory, capabilities: memory/read}
  - {makes: tool, call: google.golang.org/adk/tool/preloadmemorytool.New, fixed_name: preload_memory, capabilities: memory/read}
  - {makes: tool, call: google.golang.org/adk/tool/loadartifactstool.New, fixed_name: load_artifacts, capabilities: memory/read}
  - {makes: tool, call: google.golang.org/adk/tool/exitlooptool.New, fixed_name: exit_loop}
  - {makes: tool, call: google.golang.org/adk/tool/skilltoolset.New, fixed_name: load_skill, capabilities: filesystem/read}

  # Components
  - {makes: session, call: [google.golang.org/adk/session.InMemoryService, "google.golang.org/adk/session/{database,vertexai}.NewSessionService"]}
  - makes: model
    call: google.golang.org/adk/agent/llmagent.New
    when: {at: 0.GenerateContentConfig, is: set}
    name: 0.Model.1
    options: {temperature: 0.GenerateContentConfig.Temperature, safety_settings: 0.GenerateContentConfig.SafetySettings}
  - {makes: reply, call: "google.golang.org/adk/runner.{New,Runner}().Run"}
