kind: sdk
id: langchain
language: python
modules: [langchain, langchain_core, langchain_community, langchain_classic, langchain_experimental, langgraph, deepagents]
packages: [langchain, langchain-core, langchain-community, langchain-classic, langgraph, deepagents]
injected: [Injected*, ToolRuntime, RunnableConfig, CallbackManager*, AsyncCallbackManager*, Callbacks, run_manager, callbacks]
rows:
  - makes: tool
    call: "langchain*.**.tool"
    name: [0, name_or_callable]
    description: description
    schema: args_schema
    handler: [0, 1]
  - makes: tool
    call: "langchain*.**.{Tool,StructuredTool}{,.from_function}"
    name: [name, 0, 1]
    description: [description, 2]
    schema: args_schema
    handler: [func, coroutine, 0, 1]
  - makes: tool
    extends: "langchain*.**.{BaseTool,StructuredTool,Tool}"
    name: name
    description: description
    schema: args_schema
    handler: [_run, _arun]
  - makes: agent
    call:
      - "{langchain*,langgraph}.**.{create_agent,create_react_agent}"
      - "langchain*.**.AgentExecutor{,.from_agent_and_tools}"
    name: name
    tools: [tools, 1]
    plain_functions: true
  - makes: agent
    call: ["langchain*.**.initialize_agent", deepagents.create_deep_agent, langgraph.**.ToolNode]
    name: name
    tools: [tools, 0]
    plain_functions: true

  # Tools that the SDK provides
  - {makes: tool, call: "langchain*.**.ShellTool", fixed_name: terminal, approval: ask_human_input, capabilities: shell/execute}
  - {makes: tool, call: "langchain*.**.Python{,Ast}REPLTool", fixed_name: python_repl, capabilities: code/execute}
