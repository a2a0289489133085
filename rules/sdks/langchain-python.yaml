kind: sdk
id: langchain
language: python
modules: [langchain, langchain_core, langchain_community, langchain_classic, langchain_experimental, langgraph, deepagents,
          langgraph_supervisor, langgraph_swarm, langchain_mcp_adapters, langchain_anthropic, langchain_aws, langchain_cohere,
          langchain_deepseek, langchain_fireworks, langchain_google_genai, langchain_google_vertexai, langchain_groq,
          langchain_mistralai, langchain_ollama, langchain_openai, langchain_tavily, langchain_together, langchain_xai]
packages: [langchain, langchain-core, langchain-community, langchain-classic, langgraph, deepagents]
injected: [Injected*, ToolRuntime, RunnableConfig, CallbackManager*, AsyncCallbackManager*, Callbacks, run_manager, callbacks]
rows:
  - makes: tool
    call: "langchain*.**.tool"
    name: [name, 0, name_or_callable]
    description: description
    schema: args_schema
    handler: [0, 1]
    options: &tool_options {output_is_final: return_direct, error_handler: handle_tool_error}
  - makes: tool
    call: "langchain*.**.{Tool,StructuredTool}{,.from_function}"
    name: [name, 0, 1]
    description: [description, 2]
    schema: args_schema
    handler: [func, coroutine, 0, 1]
    options: *tool_options
  - makes: tool
    extends: "langchain*.**.{BaseTool,StructuredTool,Tool}"
    name: name
    description: description
    schema: args_schema
    handler: [_run, _arun]
    options: *tool_options

  # Agents. Middleware is read as steps, since some of it brings tools and most does not.
  - makes: agent
    call: "langchain.**.create_agent"
    name: name
    tools: [tools, 1]
    steps: middleware
    plain_functions: true
    options: &agent_options
      instructions: system_prompt
      model: [model, 0]
      output_type: response_format
      session: checkpointer
      turn_limit: &graph_limit {default: 10000}
      tool_guard: {at: [middleware, interrupt_before], is: tools}
  - makes: agent
    call: "langgraph.**.create_react_agent"
    name: name
    tools: [tools, 1]
    plain_functions: true
    options:
      <<: *agent_options
      instructions: [prompt, state_modifier, messages_modifier]
      input_guard: pre_model_hook
      output_guard: post_model_hook
      tool_guard: interrupt_before
  - makes: agent
    call: "deepagents{.,.**.}{,async_}create_deep_agent"
    name: name
    tools: [tools, 0, 1]
    delegates: subagents
    steps: middleware
    plain_functions: true
    inline:
      - makes: agent
        name: name
        description: description
        tools: tools
        delegates: [runnable, graph]
        plain_functions: true
        options: {description: description, instructions: [system_prompt, prompt], model: model}
    options:
      instructions: [system_prompt, instructions]
      model: model
      output_type: response_format
      session: checkpointer
      tool_guard: [interrupt_on, interrupt_config]
  - makes: tool
    call: "deepagents{.,.**.}create_deep_agent"
    when: {at: backend, is: LocalShellBackend}
    fixed_name: execute
    approval: interrupt_on.execute
    capabilities: shell/execute
  - makes: agent
    call: "langchain*.**.AgentExecutor{,.from_agent_and_tools}"
    name: name
    tools: [tools, 1]
    plain_functions: true
    options: &executor_options {turn_limit: {at: max_iterations, default: 15}, session: memory}
  - {makes: agent, call: "langchain*.**.initialize_agent", tools: [tools, 0], plain_functions: true, options: *executor_options}
  - makes: agent
    call: "langgraph_{supervisor,swarm}{.,.**.}create_{supervisor,swarm}"
    name: supervisor_name
    tools: tools
    delegates: [agents, 0]
    plain_functions: true
    options: {instructions: prompt, model: model, turn_limit: *graph_limit}

  # Agents that come with their tool
  - {makes: agent, call: "langchain*.**.create_{sql,python,csv,pandas_dataframe,spark_dataframe}_agent", tools: [extra_tools, toolkit, tool], options: *executor_options}
  - {makes: tool, call: "langchain*.**.create_{csv,pandas_dataframe,spark_dataframe}_agent", fixed_name: python_repl_ast, capabilities: code/execute}
  - {makes: tool, call: "langchain*.**.create_sql_agent", when: {at: db, is: set}, fixed_name: sql_db_query, capabilities: database/execute}

  # A graph is one agent, which holds what its nodes use.
  - makes: agent
    call: "langgraph.**.{State,Message}Graph"
    options: {turn_limit: *graph_limit}
  - makes: amendment
    call: "langgraph.**.{State,Message}Graph()**.{add_node,add_sequence}"
    of: self
    steps: [0, 1, node, action, nodes]
  - makes: amendment
    call: "langgraph*.**{StateGraph,MessageGraph,create_supervisor,create_swarm}()**.compile"
    of: self
    options: {session: [checkpointer, 0], tool_guard: interrupt_before}
  - makes: amendment
    call: "lang*.**{compile,create_agent,create_react_agent}().{invoke,ainvoke,stream,astream,with_config}"
    of: self
    options: {turn_limit: [config.recursion_limit, 1.recursion_limit, recursion_limit]}
  - {makes: toolset, call: "langgraph.**.{ToolNode,ToolExecutor}", tools: [tools, 0], plain_functions: true}
  - {makes: toolset, call: "langchain*.**.bind_tools", method: bind_tools, tools: [tools, 0], plain_functions: true}
  # These only bind tools to a model. An `AgentExecutor` runs them.
  - makes: toolset
    call: "langchain{,_classic}.**.create_{react,tool_calling,openai_tools,openai_functions,structured_chat,json_chat,xml}_agent"
    tools: [tools, 1]
    plain_functions: true
  # Pauses for a person. A graph that uses one in a node holds it, as does an agent its middleware.
  - {makes: toolset, call: langgraph.types.interrupt, options: {tool_guard: {default: approval}}}
  - {makes: toolset, call: "langchain*.**.HumanInTheLoopMiddleware", options: {tool_guard: [interrupt_on, tool_configs, 0]}}

  # MCP
  - {makes: toolset, call: "langchain_mcp_adapters.**MultiServerMCPClient", servers: [connections, 0]}
  - {makes: toolset, call: "langchain_mcp_adapters.**load_mcp_tools", servers: [session, 0, connection]}

  # Guardrails, sessions and models
  - {makes: guardrail, call: "langchain*.**.{HumanInTheLoop,PII,ModelCallLimit,ToolCallLimit,OpenAIModeration}Middleware"}
  - {makes: guardrail, call: langgraph.types.interrupt, approval: true}
  - {makes: session, call: "langgraph.checkpoint.**.*Saver{,.from_conn_string}"}
  - {makes: session, call: "langchain*.**.{Conversation*Memory,*ChatMessageHistory}"}
  - makes: model
    call:
      - "langchain_{anthropic,aws,cohere,deepseek,fireworks,groq,huggingface,litellm,mistralai,nvidia_ai_endpoints,ollama,openai,together,xai}{.,.**.}{Chat*,AzureChatOpenAI,OpenAI,AzureOpenAI,OllamaLLM}"
      - "langchain{,_community,_classic}.{chat_models,llms}{.,.**.}{Chat*,AzureChatOpenAI,OpenAI,Ollama,init_chat_model}"
    name: &model_name [model, model_name, model_id, azure_deployment, deployment_name, 0]
    options: {temperature: temperature}
  - makes: model
    call: "langchain_google_{genai,vertexai}{.,.**.}{Chat*,GoogleGenerativeAI,VertexAI}"
    name: *model_name
    options: {temperature: temperature, safety_settings: safety_settings}
  - makes: reply
    call:
      - "langchain_{anthropic,aws,cohere,deepseek,fireworks,google_genai,google_vertexai,groq,huggingface,litellm,mistralai,nvidia_ai_endpoints,ollama,openai,together,xai}{.,.**.}{Chat*,AzureChatOpenAI,OpenAI,AzureOpenAI,OllamaLLM}(){.,.**.}{invoke,ainvoke,stream,astream,predict}"
      - "langchain{,_community,_classic}.{chat_models,llms}{.,.**.}{Chat*,AzureChatOpenAI,OpenAI,Ollama,init_chat_model}(){.,.**.}{invoke,ainvoke,stream,astream,predict}"
      - "langchain*.**.{BaseChatModel,BaseLanguageModel,LLMChain,AgentExecutor,initialize_agent,create_agent,create_sql_query_chain}().{invoke,ainvoke,run,arun,predict}"
      - "{langgraph.**.create_react_agent,deepagents.create_deep_agent}().{invoke,ainvoke}"
    messages: [0, input, 0.messages]
  # This changes no agent. It only says that the text is instructions.
  - {makes: amendment, call: "langchain*.**.SystemMessage", of: self, options: {instructions: [content, 0]}}

  # Tools that the SDK provides. `named` is what `load_tools` calls them.
  - {makes: toolset, call: "langchain*.**.load_tools", tools: [tool_names, 0]}
  - {makes: tool, call: "langchain*.**.ShellTool", named: terminal, name: name, fixed_name: terminal, approval: ask_human_input, capabilities: shell/execute}
  - &shell_middleware
    makes: tool
    call: "langchain*.**.ShellToolMiddleware"
    name: tool_name
    fixed_name: shell
    capabilities: shell/execute
    options: {sandbox: {at: execution_policy, is: [DockerExecutionPolicy, CodexSandboxExecutionPolicy]}}
  - {<<: *shell_middleware, call: "langchain*.**.ClaudeBashToolMiddleware", fixed_name: bash}
  - {makes: tool, call: "langchain*.**.Python{,Ast}REPLTool", named: python_repl, fixed_name: python_repl, capabilities: code/execute}
  - {makes: tool, call: "langchain*.**.{E2BDataAnalysisTool,SessionsPythonREPLTool,ExecPython,PyodideSandboxTool}", capabilities: code/execute, place: sandbox}
  - {makes: tool, call: "langchain*.**.RequestsGetTool", named: [requests, requests_get], fixed_name: requests_get, capabilities: network/read, untrusted: true}
  - makes: tool
    call: "langchain*.**.Requests{{Post,Put,Patch,Delete}Tool,Toolkit}"
    named: [requests_all, requests_post, requests_put, requests_patch, requests_delete]
    capabilities: network/mutate
    untrusted: true
  - {makes: tool, call: "langchain*.**.ReadFileTool", named: read_file, fixed_name: read_file, capabilities: filesystem/read, options: &rooted {restriction: [root_dir, root_path]}}
  - {makes: tool, call: "langchain*.**.WriteFileTool", fixed_name: write_file, capabilities: filesystem/write, options: *rooted}
  - {makes: tool, call: "langchain*.**.{ListDirectoryTool,FileSearchTool,FilesystemFileSearchMiddleware}", capabilities: filesystem/read, options: *rooted}
  - {makes: tool, call: "langchain*.**.{Copy,Move,Delete}FileTool", capabilities: filesystem/mutate, options: *rooted}
  - {makes: tool, call: "langchain*.**.FileManagementToolkit", capabilities: [filesystem/read, filesystem/mutate], options: *rooted}
  - {makes: tool, call: "langchain*.**.{SQLDatabaseToolkit,SparkSQLToolkit,QuerySQLData{b,B}aseTool}", capabilities: database/execute}
  - {makes: tool, call: "langchain*.**.{Info,List}SQLDatabaseTool", capabilities: database/read}
  - makes: tool
    call: "langchain*.**.{PlayWrightBrowserToolkit{,.from_browser},MultionToolkit,NavigateTool,ClickTool}"
    fixed_name: browser
    capabilities: browser/execute
    untrusted: true
  # This toolkit is often made only for its client.
  - {makes: tool, call: "langchain*.**.GmailToolkit().get_tools", fixed_name: GmailToolkit, capabilities: [messaging/read, messaging/write], untrusted: true}
  - {makes: tool, call: "langchain*.**.{O365,Slack}Toolkit", capabilities: [messaging/read, messaging/write], untrusted: true}
  - {makes: tool, call: "langchain*.**.{Gmail{Search,GetMessage,GetThread},SlackGetMessage,O365SearchEmails}", capabilities: messaging/read, untrusted: true}
  - {makes: tool, call: "langchain*.**.{Gmail{SendMessage,CreateDraft},SlackSendMessage,O365SendMessage}", named: twilio, capabilities: messaging/write}
  - {makes: tool, call: "langchain*.**.{Jira,GitHub,GitLab,OpenAPI}Toolkit{,.from_*}", fixed_name: api_toolkit, capabilities: network/mutate, place: sandbox, untrusted: true}
  - makes: tool
    call:
      - "langchain*.{,**.}{Tavily{Search,SearchResults,Answer,Extract,Crawl},DuckDuckGoSearch{Run,Results},BraveSearch}"
      - "langchain*.{,**.}{{Google{Search,Serper},BingSearch,SearxSearch,SearchAPI}{Run,Results},ExaSearchResults}"
      - "langchain*.**.{{Wikipedia,Wikidata,Arxiv,Pubmed,WolframAlpha}QueryRun,YahooFinanceNewsTool,YouTubeSearchTool}"
    named: [arxiv, bing-search, ddg-search, google-*, news-api, pubmed, reddit_search, searchapi*, searx-search*, serpapi,
            stackexchange, wikipedia, wolfram-alpha]
    name: name
    capabilities: network/read
    place: sandbox
    untrusted: true
  - {makes: tool, call: "langchain*.**.BraveSearch.from_*", fixed_name: brave_search, capabilities: network/read, place: sandbox, untrusted: true}
  - {makes: tool, call: "langchain*.**.OpenWeatherMapQueryRun", name: name, named: [dalle-image-generator, human, llm-math, open-meteo-api, openweathermap-api, sleep]}
  - {makes: tool, call: "langchain*.**.create_retriever_tool", name: [name, 1], description: [description, 2], capabilities: rag/read, untrusted: true}
