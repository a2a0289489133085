kind: sdk
id: langchain4j
language: java
modules: [dev.langchain4j, io.quarkiverse.langchain4j]
injected: [InvocationParameters, InvocationContext, memoryId]
rows:
  - {makes: tool, call: dev.langchain4j.agent.tool.Tool, name: name, description: [value, 0]}
  - makes: agent
    call: "dev.langchain4j.{service.AiServices.builder,agentic.AgenticServices.agentBuilder}"
    name: name
    tools: [tools, toolProvider]
    options:
      input_guard: [inputGuardrails, inputGuardrailClasses]
      output_guard: [outputGuardrails, outputGuardrailClasses]
      session: [chatMemory, chatMemoryProvider]
      turn_limit: {at: maxSequentialToolsInvocations, default: 100}
  - {makes: toolset, call: dev.langchain4j.mcp.McpToolProvider.builder, servers: mcpClients}
  - {makes: toolset, call: "dev.langchain4j.mcp.client.DefaultMcpClient.{builder,Builder}", servers: transport}
  - {makes: connection, call: "dev.langchain4j.mcp.client.transport.stdio.StdioMcpTransport.{builder,Builder}", options: {command: command}}
  - {makes: connection, call: "dev.langchain4j.mcp.client.transport.http.{,Streamable}HttpMcpTransport.{builder,Builder}", options: {url: [url, sseUrl]}}
