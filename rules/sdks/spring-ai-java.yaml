# The MCP annotations began in a community project and moved into Spring AI 2.
kind: sdk
id: spring-ai
language: java
modules: [org.springframework.ai, org.springaicommunity.mcp]
injected: [ToolContext, "Mcp*", CallToolRequest, progressToken]
rows:
  - makes: tool
    call: org.springframework.ai.tool.annotation.Tool
    name: name
    description: description
    options: {output_is_final: returnDirect}
  - makes: tool
    call: "{org.springframework.ai,org.springaicommunity}.mcp.annotation.McpTool"
    name: name
    description: description
    options: {read_only: annotations.readOnlyHint, destructive: annotations.destructiveHint}
  - {makes: resource, call: "{org.springframework.ai,org.springaicommunity}.mcp.annotation.McpResource", name: name, description: description}
  - {makes: prompt, call: "{org.springframework.ai,org.springaicommunity}.mcp.annotation.McpPrompt", name: name, description: description}
  - makes: tool
    call: org.springframework.ai.tool.function.FunctionToolCallback.builder
    name: 0
    description: description
    schema: [inputType, inputSchema]
    handler: [1, 1.apply, 1.accept]
    passes: [input, other]
    options: {output_is_final: toolMetadata.returnDirect}
  - makes: tool
    extends: org.springframework.ai.tool.ToolCallback
    name: [getToolDefinition.name, getName]
    description: [getToolDefinition.description, getDescription]
    schema: getToolDefinition.inputSchema
    handler: call
    passes: [input, other]
  - {makes: toolset, call: org.springframework.ai.tool.method.MethodToolCallbackProvider.builder, tools: toolObjects}
  - {makes: toolset, call: "org.springframework.ai.{{support,tool}.ToolCallbacks,tool.ToolCallbackProvider}.from", tools: 0..}
  - {makes: toolset, call: "org.springframework.ai.mcp.{Sync,Async}McpToolCallbackProvider{,.builder}", servers: [0.., mcpClients]}

  # A chat client holds tools and calls them until the model stops asking.
  - makes: agent
    call: org.springframework.ai.chat.client.ChatClient.builder().build
    tools: [self.defaultTools, self.defaultToolCallbacks, self.defaultToolNames]
    options: {instructions: self.defaultSystem, model: self.defaultOptions.model}
  - {makes: agent, call: "org.springframework.ai.chat.client.ChatClient.{create,Builder().build}"}
  - {makes: amendment, call: "org.springframework.ai.chat.client.ChatClient().prompt().{tools,toolCallbacks,toolNames}", of: self, tools: 0..}
  - {makes: amendment, call: "org.springframework.ai.chat.client.ChatClient().prompt().system", of: self, options: {instructions: 0}}
  - makes: reply
    call:
      - org.springframework.ai.chat.client.ChatClient().prompt().{call,stream}().{content,entity,chatResponse}
      - org.springframework.ai.{chat.model.ChatModel,*.*ChatModel}().call

  - {makes: guardrail, call: "org.springframework.ai.chat.client.advisor.SafeGuardAdvisor{,.builder}"}
  - {makes: session, call: "org.springframework.ai.chat.memory.{MessageWindowChatMemory.builder,InMemoryChatMemory}"}
  - makes: model
    call: org.springframework.ai.{chat.prompt.ChatOptions,*.*ChatOptions,*.*.*ChatOptions}.builder
    name: model
    options: {temperature: temperature}
