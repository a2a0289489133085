# Function calling on the official client's Chat Completions.
kind: sdk
id: openai
language: csharp
modules: OpenAI.Chat
injected: CancellationToken
rows:
  - makes: tool
    call: OpenAI.Chat.ChatTool.CreateFunctionTool
    by_name: true
    name: [functionName, 0]
    description: [functionDescription, 1]
    schema: [functionParameters.0, 2.0, functionParameters, 2]
  - makes: agent
    call: &requests
      - OpenAI.Chat.ChatClient().CompleteChat{,Streaming}{,Async}
      - "{OpenAI.OpenAIClient,Azure.AI.OpenAI.AzureOpenAIClient}().GetChatClient().CompleteChat{,Streaming}{,Async}"
    when: {at: [1.Tools, options.Tools], is: set}
    tools: [1.Tools, options.Tools]
    options: {model: [made.model, made.0], turn_limit: {default: loop}}
  - {makes: reply, call: *requests}
  - {makes: model, call: *requests, name: [made.model, made.0], options: {temperature: [1.Temperature, options.Temperature]}}
  # This changes no agent. It only says that the text is instructions.
  - {makes: amendment, call: "OpenAI.Chat.{SystemChatMessage,ChatMessage.CreateSystemMessage}", of: self, options: {instructions: 0}}
