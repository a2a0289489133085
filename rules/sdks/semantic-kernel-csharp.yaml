kind: sdk
id: semantic-kernel
language: csharp
modules: Microsoft.SemanticKernel
packages: [Microsoft.SemanticKernel, Microsoft.SemanticKernel.Core, Microsoft.SemanticKernel.Agents.Core]
injected: [Kernel, KernelArguments, KernelFunction, KernelProcessStepContext, CancellationToken, CultureInfo, "ILogger*", "*Provider", "*Service", IAIServiceSelector]
rows:
  - {makes: tool, call: Microsoft.SemanticKernel.KernelFunctionAttribute, name: [0, name], description: "@DescriptionAttribute.0"}
  - makes: tool
    call: [Microsoft.SemanticKernel.KernelFunctionFactory.CreateFromMethod, "**.CreateFunctionFromMethod"]
    method: CreateFunctionFromMethod
    name: [functionName, 1, 1.FunctionName, "@KernelFunctionAttribute.0"]
    description: [description, 2, 1.Description, "@DescriptionAttribute.0"]
    handler: [0, method]

  # A kernel holds plugins. It acts only when an agent or a request lets a model choose among them.
  - {makes: toolset, call: "Microsoft.SemanticKernel.Kernel{,.CreateBuilder}", tools: [plugins, 1]}
  - {makes: toolset, call: Microsoft.SemanticKernel.KernelPluginFactory.CreateFromType, tools: T}
  - {makes: toolset, call: Microsoft.SemanticKernel.KernelPluginFactory.CreateFromObject, tools: [0, target]}
  - {makes: toolset, call: Microsoft.SemanticKernel.KernelPluginFactory.CreateFromFunctions, tools: [last, functions]}
  - {makes: amendment, call: ["**.Plugins.AddFromType", "**.ImportPluginFromType"], of: self, tools: T}
  - {makes: amendment, call: ["Microsoft.SemanticKernel.**.Plugins.{Add,AddRange,AddFromObject}", "**.ImportPluginFromObject"], of: self, tools: [0, target]}
  - {makes: amendment, call: ["**.Plugins.AddFromFunctions", "**.ImportPluginFromFunctions"], of: self, tools: [last, functions]}
  - makes: agent
    call:
      - Microsoft.SemanticKernel.Agents.ChatCompletionAgent
      - Microsoft.SemanticKernel.Agents.{OpenAI.OpenAIAssistant,OpenAI.OpenAIResponse,AzureAI.AzureAI,Bedrock.Bedrock}Agent
    name: Name
    tools: [Kernel, plugins]
    options:
      description: Description
      instructions: Instructions
      turn_limit: &limit {default: 128}
  - makes: agent
    call: &requests "Microsoft.SemanticKernel.**.Get{,Streaming}ChatMessageContent{,s}Async"
    when: {at: [kernel, 2], is: set}
    tools: [kernel, 2]
    options: {turn_limit: *limit}
  - makes: agent
    call: &prompts "Microsoft.SemanticKernel.Kernel**.InvokePrompt{,Streaming}Async"
    when: {at: [1.0.FunctionChoiceBehavior, 1.0.ToolCallBehavior], is: set}
    tools: self
    options: {turn_limit: *limit}
  - makes: agent
    call: Microsoft.SemanticKernel.Agents.AgentGroupChat
    delegates: 0..
    options: {turn_limit: {at: ExecutionSettings.TerminationStrategy.MaximumIterations, default: 99}}
  - {makes: amendment, call: Microsoft.SemanticKernel.Agents.AgentGroupChat().AddAgent, of: self, delegates: 0}
  - makes: agent
    call: Microsoft.SemanticKernel.Agents.Orchestration.{Sequential.Sequential,Concurrent.Concurrent}Orchestration
    name: Name
    delegates: 0..
  - makes: agent
    call: Microsoft.SemanticKernel.Agents.{Orchestration.GroupChat.GroupChat,Orchestration.Handoff.Handoff,Magentic.Magentic}Orchestration
    name: Name
    delegates: 1..

  - {makes: delegate, call: Microsoft.SemanticKernel.Agents.AgentKernelFunctionFactory.CreateFromAgent, of: 0}

  - {makes: guardrail, call: "**.{FunctionInvocation,AutoFunctionInvocation,PromptRender}Filters.Add"}
  - {makes: amendment, call: "**.{,Auto}FunctionInvocationFilters.Add", of: self, options: {tool_guard: true}}
  # Input then goes into prompts unescaped, where it can write messages of any role.
  - makes: guardrail
    call: "Microsoft.SemanticKernel.{PromptTemplateConfig,InputVariable,KernelPromptTemplateFactory,PromptTemplates.Handlebars.HandlebarsPromptTemplateFactory,PromptTemplates.Liquid.LiquidPromptTemplateFactory}"
    when: {at: AllowDangerouslySetContent, is: true}
    fixed_name: AllowDangerouslySetContent
    options: {unsafe: AllowDangerouslySetContent}
  # This changes no agent. It only says that the text is instructions.
  - {makes: amendment, call: "Microsoft.SemanticKernel.ChatCompletion.ChatHistory{,().AddSystemMessage}", of: self, options: {instructions: 0}}
  - {makes: session, call: "Microsoft.SemanticKernel.Agents.{ChatHistory,OpenAI.OpenAIAssistant,OpenAI.OpenAIResponse,AzureAI.AzureAI,Bedrock.Bedrock}AgentThread"}
  - {makes: model, call: "Microsoft.SemanticKernel.**.Add*Chat{Completion,Client}", name: [modelId, deploymentName, 0]}
  - makes: model
    call: Microsoft.SemanticKernel.Connectors.{OpenAI.OpenAI,AzureOpenAI.AzureOpenAI,Google.Gemini,Ollama.Ollama,MistralAI.MistralAI}PromptExecutionSettings
    when: {at: Temperature, is: set}
    name: ModelId
    options: {temperature: Temperature}
  - {makes: reply, call: [*requests, *prompts, "Microsoft.SemanticKernel.Agents.**Agent().Invoke{,Streaming}Async"]}
  - {makes: reply, call: Microsoft.SemanticKernel.ChatCompletion.IChatCompletionService().GetChatMessageContentAsync}

  # Plugins that the SDK provides, each listed as one tool
  - makes: tool
    call: Microsoft.SemanticKernel.Plugins.Core.HttpPlugin
    capabilities: network/mutate
    untrusted: true
    options: {restriction: AllowedDomains}
  - {makes: tool, call: Microsoft.SemanticKernel.Plugins.Core.FileIOPlugin, capabilities: filesystem/write, options: {restriction: AllowedFolders}}
  - {makes: tool, call: Microsoft.SemanticKernel.Plugins.Web.WebSearchEnginePlugin, capabilities: network/read, place: sandbox, untrusted: true}
  - {makes: tool, call: Microsoft.SemanticKernel.Plugins.Core.CodeInterpreter.SessionsPythonPlugin, capabilities: code/execute, place: sandbox}
  - {makes: tool, call: Microsoft.SemanticKernel.Plugins.Memory.TextMemoryPlugin, capabilities: memory/write}
  - {makes: tool, call: "Microsoft.SemanticKernel.Plugins.Core.{Text,Time,ConversationSummary}Plugin"}
