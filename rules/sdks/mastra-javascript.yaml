kind: sdk
id: mastra
language: javascript
modules: ["@mastra/core", "@mastra/mcp"]
packages: ["@mastra/core", "@mastra/mcp"]
rows:
  - makes: tool
    call: "@mastra/core{,/tools}.{createTool,Tool}"
    name: 0.id
    description: 0.description
    schema: 0.inputSchema
    handler: 0.execute
    approval: 0.requireApproval
    passes: input
    options: {read_only: 0.mcp.annotations.readOnlyHint, destructive: 0.mcp.annotations.destructiveHint}
  - makes: tool
    call: "@mastra/rag.create{VectorQuery,GraphRAG}Tool"
    name: 0.id
    description: 0.description
    capabilities: rag/read
    untrusted: true

  - makes: agent
    call: "@mastra/core{,/agent}.Agent"
    name: [0.name, 0.id]
    tools: 0.tools
    delegates: [0.agents, 0.workflows]
    inline:
      - {makes: tool, name: id, description: description, schema: [inputSchema, parameters], handler: execute, passes: input}
    options:
      description: 0.description
      instructions: 0.instructions
      model: 0.model
      session: 0.memory
      input_guard: 0.inputProcessors
      output_guard: 0.outputProcessors
      tool_guard: 0.defaultOptions.requireToolApproval
      turn_limit:
        at: [0.defaultOptions.maxSteps, 0.defaultOptions.stopWhen, 0.defaultGenerateOptions.maxSteps, 0.defaultStreamOptions.maxSteps]
        default: 5
  - makes: amendment
    call: "@mastra/core{,/agent}.Agent().{generate,stream}"
    of: self
    tools: 1.toolsets
    options: {turn_limit: [1.maxSteps, 1.stopWhen], tool_guard: 1.requireToolApproval}
  - makes: reply
    call: "@mastra/core**.{Agent,getAgent,getAgentById}().{generate,stream}"
    messages: 0
    options: {instructions: 1.instructions}

  # Workflows
  - {makes: agent, call: "@mastra/core{,/workflows}.createWorkflow", name: 0.id, options: {description: 0.description}}
  - {makes: toolset, call: "@mastra/core{,/workflows}.createStep", when: {at: 0.inputSchema, is: set}, steps: 0.execute}
  - {makes: toolset, call: "@mastra/core{,/workflows}.createStep", when: {at: 0.inputSchema, is: absent}, steps: 0}
  - makes: amendment
    call: "@mastra/core{,/workflows}.createWorkflow()**.{then,parallel,branch,foreach,dowhile,dountil,agent}"
    of: self
    steps: 0

  # MCP
  - {makes: toolset, call: "@mastra/mcp.MCP{Client,Configuration}", servers: 0.servers}
  - {makes: server, call: "@mastra/mcp.MCPServer", name: [0.name, 0.id]}
  - {makes: toolset, call: "@mastra/mcp.MCPServer", tools: 0.tools}
  - {makes: amendment, call: "@mastra/mcp.MCPServer().startStdio", of: self, options: {transport: {default: stdio}}}
  - {makes: amendment, call: "@mastra/mcp.MCPServer().startHTTP", of: self, options: {transport: {default: streamable-http}}}
  - {makes: amendment, call: "@mastra/mcp.MCPServer().startSSE", of: self, options: {transport: {default: sse}}}

  # Components
  - makes: guardrail
    call: "@mastra/core/processors.{PromptInjectionDetector,PIIDetector,ModerationProcessor,SystemPromptScrubber}"
  - {makes: session, call: "@mastra/memory.Memory"}
  - makes: model
    call: "@mastra/core{,/agent}.Agent"
    when: {at: 0.defaultOptions.modelSettings.temperature, is: set}
    name: [0.model, 0.model.0]
    options: {temperature: 0.defaultOptions.modelSettings.temperature}
