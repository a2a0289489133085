kind: sdk
id: langchain
language: javascript
modules: [langchain, "@langchain/core", "@langchain/langgraph", "@langchain/community", "@langchain/classic"]
packages: [langchain, "@langchain/core", "@langchain/langgraph"]
rows:
  - makes: tool
    call: "{langchain,@langchain/}*.tool"
    name: 1.name
    description: 1.description
    schema: 1.schema
    handler: 0
    passes: input
  - makes: tool
    call: "{langchain,@langchain/}*.Dynamic{,Structured}Tool"
    name: 0.name
    description: 0.description
    schema: 0.schema
    handler: 0.func
    passes: input
  - makes: tool
    extends: "{langchain,@langchain/}*.{Tool,StructuredTool}"
    name: name
    description: description
    schema: schema
    handler: _call
    passes: input
  - makes: agent
    call: "{langchain,@langchain/}*.{createAgent,createReactAgent,AgentExecutor,AgentExecutor.fromAgentAndTools}"
    name: 0.name
    tools: 0.tools
  - {makes: agent, call: "@langchain/*.ToolNode", tools: 0}
