# A source generator makes `XFunctionContract` and `XWrapper` of a method X marked `[Function]`.
kind: sdk
id: autogen
language: csharp
modules: AutoGen
packages: [AutoGen, AutoGen.Core, AutoGen.SourceGenerator]
rows:
  - {makes: tool, call: AutoGen.Core.FunctionAttribute, name: [0, functionName], description: [1, description]}
  - {makes: toolset, call: AutoGen.Core.FunctionCallMiddleware, tools: [functions, 0]}
  - {makes: toolset, call: AutoGen.SemanticKernel.KernelPluginMiddleware, tools: [kernelPlugin, 1]}

  - makes: agent
    call: AutoGen.{OpenAI.OpenAIChat,OpenAI.GPT,Gemini.GeminiChat,Anthropic.AnthropicClient,Mistral.MistralClient,Ollama.Ollama,SemanticKernel.SemanticKernel}Agent
    name: [name, 1]
    options: {instructions: systemMessage}
  - makes: agent
    call: AutoGen.{Assistant,Conversable,UserProxy}Agent
    name: [name, 0]
    tools: llmConfig.FunctionContracts
    options: {instructions: [systemMessage, 1]}
  - {makes: amendment, call: "AutoGen.**.Register{,Streaming}Middleware", when: {at: [0.functions, 0.0], is: set}, of: self, tools: 0}
  - {makes: agent, call: "AutoGen.Core.{,RoundRobin}GroupChat", delegates: [members, agents, 0, admin]}
  - {makes: reply, call: "AutoGen.**.{SendAsync,GenerateReplyAsync,GenerateStreamingReplyAsync}"}
