kind: sdk
id: langchain
language: javascript
modules: [langchain, "@langchain/core", "@langchain/langgraph", "@langchain/community", "@langchain/classic", "@langchain/mcp-adapters", deepagents]
packages: [langchain, "@langchain/core", "@langchain/langgraph"]
rows:
  - makes: tool
    call: "{langchain,@langchain/}*.tool"
    name: 1.name
    description: 1.description
    schema: 1.schema
    handler: 0
    passes: input
    options: {output_is_final: 1.returnDirect}
  - makes: tool
    call: "{langchain,@langchain/}*.Dynamic{,Structured}Tool"
    name: 0.name
    description: 0.description
    schema: 0.schema
    handler: 0.func
    passes: input
    options: {output_is_final: 0.returnDirect}
  - makes: tool
    extends: "{langchain,@langchain/}*.{Tool,StructuredTool}"
    name: name
    description: description
    schema: schema
    handler: _call
    passes: input
    options: {output_is_final: returnDirect}

  # Agents. A graph stops after 25 steps unless its caller says otherwise.
  - makes: agent
    call: "{langchain,@langchain/}*.createAgent"
    name: 0.name
    tools: 0.tools
    steps: 0.middleware
    options:
      description: 0.description
      instructions: [0.systemPrompt, 0.prompt]
      model: 0.model
      output_type: 0.responseFormat
      session: 0.checkpointer
      turn_limit: {default: 25}
      input_guard: {at: 0.middleware, is: &filters [piiMiddleware, piiRedactionMiddleware, openAIModerationMiddleware, createMiddleware]}
      output_guard: {at: 0.middleware, is: *filters}
      tool_guard: {at: 0.middleware, is: createMiddleware}
  - makes: agent
    call: "@langchain/langgraph**.createReactAgent"
    name: 0.name
    tools: 0.tools
    options:
      instructions: [0.prompt, 0.stateModifier, 0.messageModifier]
      model: 0.llm
      output_type: 0.responseFormat
      session: [0.checkpointer, 0.checkpointSaver]
      turn_limit: {default: 25}
      input_guard: 0.preModelHook
      output_guard: 0.postModelHook
      tool_guard: [0.interruptBefore, 0.postModelHook]
  - makes: agent
    call: "{langchain,@langchain/classic}/agents.AgentExecutor{,.fromAgentAndTools}"
    tools: 0.tools
    options: {session: 0.memory, turn_limit: {at: 0.maxIterations, default: 15}}
  - makes: agent
    call: "{langchain,@langchain/classic}/agents.initializeAgentExecutor{,WithOptions}"
    tools: 0
    options: {session: 2.memory, turn_limit: {at: 2.maxIterations, default: 15}}
  - makes: agent
    call: deepagents.createDeepAgent
    name: 0.name
    tools: 0.tools
    delegates: 0.subagents
    inline:
      - {makes: agent, name: name, description: description, tools: tools, options: {description: description, instructions: systemPrompt}}
    options: {instructions: 0.systemPrompt, model: 0.model, session: 0.checkpointer, tool_guard: 0.interruptOn}
  - makes: agent
    call: "@langchain/langgraph-{supervisor.createSupervisor,swarm.createSwarm}"
    tools: 0.tools
    delegates: 0.agents
    options: {instructions: 0.prompt, model: 0.llm, turn_limit: {default: 25}}

  # Graphs
  - makes: agent
    call: "@langchain/langgraph{,/web}.{State,Message}Graph"
    options: {turn_limit: {default: 25}}
  - {makes: amendment, call: "@langchain/langgraph**.{addNode,addSequence}", of: self, steps: [0, 1]}
  - makes: amendment
    call: "@langchain/langgraph**.compile"
    of: self
    options: {session: 0.checkpointer, tool_guard: 0.interruptBefore}
  # Pauses for a person. A graph that uses one in a node holds it, as does an agent its middleware.
  - {makes: toolset, call: &interrupt "@langchain/langgraph{,/web}.interrupt", options: {tool_guard: {default: approval}}}
  - {makes: toolset, call: langchain.humanInTheLoopMiddleware, options: {tool_guard: 0.interruptOn}}
  - {makes: toolset, call: "{langchain,@langchain/}*.ToolNode", tools: 0}
  - {makes: toolset, call: ["@langchain/**.bindTools", "langchain**.bindTools"], method: bindTools, tools: 0}
  - makes: amendment
    call: "{langchain,@langchain/langgraph}**.{invoke,stream,streamEvents}"
    when: {at: 1.recursionLimit, is: set}
    of: self
    options: {turn_limit: 1.recursionLimit}
  - {makes: toolset, call: "@langchain/mcp-adapters.MultiServerMCPClient", servers: 0.mcpServers, when: {at: 0.mcpServers, is: set}}
  - {makes: toolset, call: "@langchain/mcp-adapters.MultiServerMCPClient", servers: 0, when: {at: 0.mcpServers, is: absent}}

  # Tools that libraries provide
  - makes: tool
    call: ["@langchain/tavily.Tavily{Search,Extract,Crawl,Map}", "@langchain/exa.Exa*Results", "{langchain,@langchain/community}/tools**.{TavilySearchResults,SerpAPI,Serper,BraveSearch,DuckDuckGoSearch,GoogleCustomSearch,BingSerpAPI,SearchApi,SearxngSearch,WikipediaQueryRun}"]
    capabilities: network/read
    place: sandbox
    untrusted: true
  - {makes: tool, call: "{langchain,@langchain/*}/tools**.{RequestsGetTool,WebBrowser}", capabilities: network/read, untrusted: true}
  - {makes: tool, call: "{langchain,@langchain/*}/tools**.RequestsPostTool", capabilities: network/write, untrusted: true}
  - {makes: tool, call: "{langchain,@langchain/*}/tools**.ReadFileTool", capabilities: filesystem/read, options: {restriction: 0.store}}
  - {makes: tool, call: "{langchain,@langchain/*}/tools**.WriteFileTool", capabilities: filesystem/mutate, options: {restriction: 0.store}}
  - {makes: tool, call: "{langchain,@langchain/*}/tools**.Calculator"}
  - {makes: tool, call: "{langchain,@langchain/*}/**.{SqlToolkit,QuerySqlTool}", capabilities: database/mutate}
  - {makes: tool, call: "{langchain,@langchain/*}/**.createRetrieverTool", name: 1.name, description: 1.description, capabilities: rag/read, untrusted: true}
  - {makes: tool, call: "@langchain/{openai,anthropic}.tools.{shell,localShell,bash_*}", capabilities: shell/execute}
  - {makes: tool, call: "@langchain/{openai,anthropic}.tools.{applyPatch,textEditor_*}", capabilities: filesystem/mutate}
  - {makes: tool, call: "@langchain/{openai,anthropic}.tools.{computerUse,computer_*}", capabilities: browser/execute, untrusted: true}
  - {makes: tool, call: "@langchain/{openai,anthropic}.tools.{codeInterpreter,codeExecution_*}", capabilities: code/execute, place: sandbox}
  - makes: tool
    call: "@langchain/{openai,anthropic}.tools.{webSearch,webSearch_*,webFetch_*}"
    capabilities: network/read
    place: sandbox
    untrusted: true
    options: {restriction: [0.allowedDomains, 0.filters.allowedDomains]}
  - {makes: tool, call: "@langchain/openai.tools.fileSearch", capabilities: rag/read, untrusted: true}
  - {makes: tool, call: "@langchain/anthropic.tools.memory_*", capabilities: memory/mutate}
  - {makes: tool, call: "@langchain/{openai,anthropic}.tools.{mcp,mcpToolset_*}", capabilities: mcp/execute, untrusted: true}
  - {makes: tool, call: "@langchain/{openai,anthropic}.tools.{imageGeneration,toolSearch*}"}

  # Components
  - makes: guardrail
    call: "{langchain,@langchain/openai}.{humanInTheLoop,pii,piiRedaction,modelCallLimit,toolCallLimit,openAIModeration}Middleware"
  - {makes: guardrail, call: *interrupt, approval: true}
  - {makes: session, call: "@langchain/langgraph**.{Memory,Sqlite,Postgres,MongoDB,Redis}Saver{,.fromConnString,.fromUrl}"}
  - makes: model
    call: "@langchain/*.{,Azure}Chat{OpenAI,Anthropic,Ollama,Groq,MistralAI,Cohere,DeepSeek,XAI,BedrockConverse}"
    name: [0.model, 0.modelName, 0]
    options: {temperature: 0.temperature}
  - makes: model
    call: "@langchain/google*.Chat{GoogleGenerativeAI,VertexAI,Google}"
    name: [0.model, 0.modelName, 0]
    options: {temperature: 0.temperature, safety_settings: 0.safetySettings}
  - {makes: model, call: "langchain{,/chat_models/universal}.initChatModel", name: 0, options: {temperature: 1.temperature}}
  - makes: reply
    call:
      - "@langchain/*.{,Azure}Chat{OpenAI,Anthropic,Ollama,Groq,MistralAI,Cohere,DeepSeek,XAI,BedrockConverse,GoogleGenerativeAI,VertexAI,Google}().{,withStructuredOutput().,bindTools().}invoke"
      - "langchain{,/chat_models/universal}.initChatModel().{,withStructuredOutput().}invoke"
      - "{langchain,@langchain/langgraph/prebuilt}.create{,React}Agent().invoke"
    messages: 0
