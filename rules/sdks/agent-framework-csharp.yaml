# Microsoft Agent Framework, with the names of its previews, and Microsoft.Extensions.AI, which it builds on.
kind: sdk
id: agent-framework
language: csharp
modules: [Microsoft.Agents.AI, Microsoft.Extensions.AI]
packages: [Microsoft.Agents.AI, Microsoft.Agents.AI.OpenAI, Microsoft.Agents.AI.Workflows]
injected: [CancellationToken, IServiceProvider, AIFunctionArguments]
rows:
  - makes: tool
    call: Microsoft.Extensions.AI.AIFunctionFactory.Create
    name: [name, 1, 1.Name, 2.Name, options.Name, "@DisplayNameAttribute.0"]
    description: [description, 2, 1.Description, options.Description, "@DescriptionAttribute.0"]
    handler: [0, method]
  - {makes: toolset, call: Microsoft.Extensions.AI.ApprovalRequiredAIFunction, tools: 0, options: {approval: true}}

  # Options come one by one, or in one object.
  - &agent
    makes: agent
    call: ["**.{As,Create}AIAgent{,Async}", "**.{AsHarnessAgent,BuildAIAgent}"]
    method: [AsAIAgent, CreateAIAgent, CreateAIAgentAsync, AsHarnessAgent, BuildAIAgent]
    name: [name, 0.Name, options.Name]
    tools: [tools, 0.ChatOptions.Tools, options.ChatOptions.Tools]
    options:
      description: [description, 0.Description, options.Description]
      instructions: [instructions, 0.ChatOptions.Instructions, options.ChatOptions.Instructions]
      turn_limit: &limit {default: 40}
  - makes: agent
    call: Microsoft.Agents.AI.ChatClientAgent
    name: [name, 2, 1.Name, options.Name]
    tools: [tools, 4, 1.ChatOptions.Tools, options.ChatOptions.Tools]
    options:
      description: [description, 3, 1.Description]
      instructions: [instructions, 1.ChatOptions.Instructions, options.ChatOptions.Instructions, 1]
      turn_limit: *limit
  - {makes: agent, call: "**.AddAIAgent", method: AddAIAgent, name: [name, 0], options: {instructions: [instructions, 1], turn_limit: *limit}}
  - {makes: amendment, call: "**.WithAITool{,s}", of: self, tools: 0..}
  - makes: amendment
    call: &runs
      - Microsoft.Agents.AI.{AI,ChatClient}Agent().Run{,Streaming}Async
      - "**.{As,Create}AIAgent{,Async}().{,**.}Run{,Streaming}Async"
    of: self
    tools: [options.0.Tools, options.ChatOptions.Tools]
    options: {session: [1, session, thread]}
  - makes: agent
    call: &requests ["Microsoft.Extensions.AI.{IChatClient,ChatClientBuilder**}().Get{,Streaming}ResponseAsync", "**.AsIChatClient().{,**.}Get{,Streaming}ResponseAsync"]
    when: {at: [1.Tools, options.Tools], is: set}
    tools: [1.Tools, options.Tools]
    options: {turn_limit: *limit}
  - {makes: delegate, call: "**.AsAIFunction", of: self}

  - {makes: agent, call: Microsoft.Agents.AI.Workflows.WorkflowBuilder, steps: 0}
  - makes: amendment
    call: Microsoft.Agents.AI.Workflows.WorkflowBuilder().{,**.}Add{Edge,Chain,FanOutEdge,FanInEdge,FanInBarrierEdge}
    of: self
    steps: [0, 1, source, sources, target, targets]
  - makes: agent
    call: Microsoft.Agents.AI.Workflows.AgentWorkflowBuilder.{BuildSequential,BuildConcurrent,CreateHandoffBuilderWith,CreateGroupChatBuilderWith}
    name: [workflowName, 0]
    steps: [0.., agents]
  - {makes: amendment, call: "Microsoft.Agents.AI.Workflows.**.{WithHandoff,WithHandoffs,AddParticipants}", of: self, steps: 0..}

  - {makes: guardrail, call: &middleware ["**Agent().AsBuilder().{,**.}Use"], handler: [0, runFunc]}
  - {makes: amendment, call: *middleware, of: self, options: {tool_guard: [0, runFunc]}}
  - {makes: session, call: ["**Agent().{CreateSessionAsync,GetNewSessionAsync,GetNewThread}"]}
  - {makes: model, call: "**.AsIChatClient", name: [0, self.model, made.0]}
  - {makes: model, call: Microsoft.Extensions.AI.ChatOptions, when: {at: Temperature, is: set}, name: ModelId, options: {temperature: Temperature}}
  - {makes: reply, call: *runs}
  - {makes: reply, call: *requests}
  # This changes no agent. It only says that the text is instructions.
  - {makes: amendment, call: Microsoft.Extensions.AI.ChatMessage, when: {at: 0, is: System}, of: self, options: {instructions: 1}}

  - makes: connection
    call: Microsoft.Extensions.AI.HostedMcpServerTool
    name: [serverName, 0]
    options:
      url: [serverAddress, 1]
      approval: {at: ApprovalMode, is: AlwaysRequire}

  - makes: connection
    call: "{Microsoft.Agents.AI.Foundry.FoundryAITool,OpenAI.Responses.ResponseTool}.CreateMcpTool"
    name: [serverLabel, 0]
    options: {url: [serverUri, 1]}

  # Tools that the model's provider runs
  - {makes: tool, call: Microsoft.Agents.AI.Foundry.FoundryAITool.CreateComputerTool, fixed_name: computer, capabilities: browser/execute, untrusted: true}
  - {makes: tool, call: Microsoft.Agents.AI.Foundry.FoundryAITool.CreateOpenApiTool, fixed_name: openapi, capabilities: network/write, place: sandbox}
  - {makes: tool, call: "Microsoft.Agents.AI.Foundry.FoundryAITool.CreateBing*Tool", fixed_name: bing_search, capabilities: network/read, place: sandbox, untrusted: true}
  - {makes: tool, call: "Microsoft.Agents.AI.Foundry.FoundryAITool.Create{Sharepoint,MicrosoftFabric,AzureAISearch}Tool", capabilities: rag/read, place: sandbox, untrusted: true}
  - {makes: tool, call: Microsoft.Agents.AI.Hyperlight.HyperlightExecuteCodeFunction, fixed_name: execute_code, capabilities: code/execute, place: sandbox}
  - {makes: tool, call: Microsoft.Extensions.AI.HostedCodeInterpreterTool, fixed_name: code_interpreter, capabilities: code/execute, place: sandbox}
  - {makes: tool, call: Microsoft.Extensions.AI.HostedWebSearchTool, fixed_name: web_search, capabilities: network/read, place: sandbox, untrusted: true}
  - {makes: tool, call: Microsoft.Extensions.AI.HostedFileSearchTool, fixed_name: file_search, capabilities: rag/read, place: sandbox, untrusted: true}
  - {makes: tool, call: Microsoft.Extensions.AI.HostedImageGenerationTool, fixed_name: image_generation}
