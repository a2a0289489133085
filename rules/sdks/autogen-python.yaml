# Three generations: classic `autogen`, Microsoft's `autogen_*` packages, and `ag2` (at first `autogen.beta`).
kind: sdk
id: autogen
language: python
modules: [autogen, autogen_agentchat, autogen_core, autogen_ext, ag2]
packages: [ag2, autogen, pyautogen, autogen-agentchat, autogen-core, autogen-ext]
injected: [CancellationToken, Depends, ChatContext, ContextVariables, Context, Inject, Variable, context_variables]
rows:
  # Classic
  - makes: tool
    call: "autogen{.,.agentchat.,.agentchat.conversable_agent.}register_function"
    of: [caller, executor]
    name: name
    description: description
    handler: [0, f]
  - {makes: amendment, call: "autogen{.,.agentchat.,.agentchat.conversable_agent.}register_function", of: caller, delegates: executor}
  - makes: tool
    call: "autogen{.,.**.}*Agent().register_for_llm"
    method: register_for_llm
    of: self
    name: name
    description: description
    handler: 0
  - makes: tool
    call: "autogen{.,.**.}*Agent().register_for_execution"
    method: register_for_execution
    when: {at: name, is: set}
    of: self
    name: name
    description: description
    handler: 0
  # Without a name, it takes the one that `register_for_llm` gave.
  - {makes: amendment, call: "autogen{.,.**.}*Agent().register_for_execution()", of: made.self, tools: 0, plain_functions: true}
  - {makes: amendment, call: "autogen{.,.**.}*Agent().register_function", of: self, tools: [function_map, 0], plain_functions: true}
  - {makes: amendment, call: "autogen.**{Tool,Toolkit,create_toolkit}().register_{for_llm,for_execution,tool}", of: [agent, 0], tools: self}
  - {makes: tool, call: "autogen.tools{.,.tool.}{tool,Tool}", name: [name, 0], description: [description, 1], handler: [func_or_tool, 0, 2]}
  - &classic
    makes: agent
    call: "autogen{.,.**.}{Conversable,Swarm,MultimodalConversable,Reasoning,Captain,Realtime,A2UI}Agent"
    name: [name, 0]
    tools: [functions, function_map]
    plain_functions: true
    options: &classic_options
      description: description
      instructions: system_message
      turn_limit: {at: max_consecutive_auto_reply, default: 100}
      unattended: {at: human_input_mode, is: NEVER, default: false}
  - <<: *classic
    call: "autogen{.,.**.}{,Retrieve,GPT}AssistantAgent"
    options: {<<: *classic_options, unattended: {at: human_input_mode, is: NEVER, default: true}}
  - {<<: *classic, call: "autogen{.,.**.}{,Retrieve,Math}UserProxyAgent"}
  - {<<: *classic, call: "autogen.**.{WebSurfer,DeepResearch,Wikipedia}Agent"}
  - {makes: tool, call: "autogen.**.{WebSurfer,DeepResearch}Agent", fixed_name: web_surfer, capabilities: browser/execute, untrusted: true}
  # Code runs in Docker unless the settings say otherwise. A user proxy runs it, and asks first, by default.
  - &runs_code
    makes: tool
    call: "autogen{.,.**.}{Conversable,Assistant}Agent"
    when: {at: code_execution_config, is: set}
    unless: &on_host
      at: [code_execution_config.use_docker, code_execution_config.executor, code_execution_config.executor.0,
           code_execution_config.executor.jupyter_server]
      is: [false, commandline-local, ipython-embedded, LocalCommandLineCodeExecutor, EmbeddedIPythonCodeExecutor, LocalJupyterServer]
    fixed_name: code_execution
    approval: {at: human_input_mode, is: ALWAYS}
    capabilities: code/execute
    place: sandbox
  - makes: tool
    call: "autogen{.,.**.}{Conversable,Assistant}Agent"
    when: *on_host
    fixed_name: code_execution
    approval: {at: human_input_mode, is: ALWAYS}
    capabilities: code/execute
  - <<: *runs_code
    call: "autogen{.,.**.}UserProxyAgent"
    when: {at: code_execution_config, is: [absent, set]}
    approval: &asks_by_default {at: human_input_mode, is: ALWAYS, default: true}
  - makes: tool
    call: "autogen{.,.**.}UserProxyAgent"
    when: *on_host
    fixed_name: code_execution
    approval: *asks_by_default
    capabilities: code/execute
  - {makes: agent, call: "autogen{.,.**.}GroupChat", delegates: [agents, 0], options: {turn_limit: {at: max_round, default: 10}}}
  - {makes: delegate, call: "autogen{.,.**.}GroupChatManager", of: [groupchat, 0]}
  - {makes: agent, call: "autogen.**.{Auto,Default,Manual,Random,RoundRobin}Pattern", delegates: [agents, 1, user_agent]}
  - {makes: amendment, call: "autogen.**.{,a_}{initiate,run}_group_chat", of: [pattern, 0], options: {turn_limit: {at: max_rounds, default: 20}}}
  - makes: amendment
    call: "autogen{.,.**.}*Agent().{,a_}initiate_chat"
    of: self
    delegates: [recipient, 0]
  - {makes: amendment, call: "autogen{.,.**.}*Agent().{,a_}run", of: self, tools: tools, plain_functions: true}
  - {makes: delegate, call: "autogen.**.AgentTarget", of: [agent, 0]}
  - {makes: delegate, call: "autogen{.,.**.}On{,Context}Condition", of: [target, 0]}
  - {makes: amendment, call: "autogen.**.handoffs.{add*,set_after_work}", of: self, steps: 0}
  - {makes: toolset, call: "autogen.mcp{.,.**.}create_toolkit", servers: [session, 0]}
  - {makes: guardrail, call: "autogen.**.{LLM,Regex}Guardrail", name: [name, 0]}
  - {makes: amendment, call: "autogen.**.register_input_guardrail{,s}", of: self, options: {input_guard: 0}}
  - {makes: amendment, call: "autogen.**.register_output_guardrail{,s}", of: self, options: {output_guard: 0}}
  - {makes: model, call: "autogen{.,.llm_config.}LLMConfig", name: [model, 0.model, config_list.model], options: {temperature: [temperature, 0.temperature]}}
  - {makes: reply, call: "autogen{.,.**.}*Agent().{,a_}{generate_reply,initiate_chat}"}
  - {makes: tool, call: "autogen.tools.**.BrowserUseTool", capabilities: browser/execute, untrusted: true}
  - {makes: tool, call: "autogen.tools.**.Crawl4AITool", capabilities: network/read, untrusted: true}
  - {makes: tool, call: "autogen.tools.**.{Discord,Slack,Telegram}SendTool", capabilities: messaging/write}
  - {makes: tool, call: "autogen.tools.**.{Discord,Slack,Telegram}RetrieveTool", capabilities: messaging/read, untrusted: true}
  - makes: tool
    call: "{autogen,ag2}.**.{{Google,Youtube,Tavily,Perplexity,DuckDuckGo,DuckDuck,Searxng,Web,X}Search,WebSearchPreview,WebFetch,Firecrawl,TinyFish,Wikipedia*}Tool{,kit}"
    capabilities: network/read
    place: sandbox
    untrusted: true

  # AgentChat and Core
  - makes: tool
    call: "autogen_core.**.FunctionTool"
    name: [name, 2]
    description: [description, 1]
    handler: [func, 0]
    options: {strict: strict}
  - makes: tool
    extends: "autogen_core.**.Base{,Stream}Tool{,WithState}"
    name: [name, 2]
    description: [description, 3]
    schema: [args_type, 0]
    handler: run
    passes: [input, other]
  - makes: agent
    call: "autogen_agentchat.**.AssistantAgent"
    name: [name, 0]
    tools: [tools, workbench]
    delegates: handoffs
    plain_functions: true
    options:
      description: description
      instructions: {at: system_message, default: (text)}
      model: [model_client.model, 1.model]
      output_type: output_content_type
      session: memory
      turn_limit: {at: max_tool_iterations, default: 1}
  - {makes: agent, call: "autogen_{agentchat,ext}.**.{CodeExecutorAgent,UserProxyAgent,MagenticOneCoderAgent,OpenAIAssistantAgent,MultimodalWebSurfer,FileSurfer}", name: [name, 0], tools: tools, plain_functions: true}
  - {makes: agent, call: "autogen_agentchat.**.SocietyOfMindAgent", name: [name, 0], delegates: [team, 1]}
  - makes: agent
    call: "autogen_agentchat.**.{{RoundRobin,Selector}GroupChat,Swarm,GraphFlow}"
    name: name
    delegates: [participants, 0]
    options: {turn_limit: [max_turns, termination_condition]}
  - {makes: agent, call: "autogen_agentchat.**.MagenticOneGroupChat", name: name, delegates: [participants, 0], options: {turn_limit: {at: max_turns, default: 20}}}
  - {makes: agent, call: "autogen_core.**.ToolAgent", tools: [tools, 1]}
  - {makes: delegate, call: "autogen_agentchat.**.{Agent,Team}Tool", of: [agent, team, 0]}
  - {makes: toolset, call: "autogen_agentchat.**.Handoff", delegates: target}
  - {makes: toolset, call: "autogen_{core,ext}.**.{Static{,Stream}Workbench,LangChainToolAdapter}", tools: [tools, langchain_tool, 0]}
  - {makes: toolset, call: "autogen_ext.**.{McpWorkbench,mcp_server_tools,*McpToolAdapter.from_server_params}", servers: [server_params, 0]}
  - {makes: connection, call: "autogen_ext.**.StdioServerParams", options: {command: [command, args]}}
  - {makes: connection, call: "autogen_ext.**.{Sse,StreamableHttp}ServerParams", options: {url: url}}
  - {makes: session, call: "autogen_{core,ext}.**.{List,ChromaDBVector,Redis,Mem0}Memory"}
  - {makes: model, call: "autogen_ext.models.**.*ChatCompletionClient", name: model, options: {temperature: temperature}}
  - {makes: reply, call: "autogen_{core,ext}.models.**ChatCompletionClient().create{,_stream}"}
  - {makes: reply, call: "autogen_agentchat.**.{AssistantAgent,*GroupChat,Swarm}().{run,on_messages}"}
  # This changes no agent. It only says that the text is instructions.
  - {makes: amendment, call: "autogen_core.**.SystemMessage", of: self, options: {instructions: content}}
  - makes: tool
    call: "autogen_{agentchat.**.CodeExecutorAgent,ext.**.PythonCodeExecutionTool}"
    fixed_name: code_execution
    approval: approval_func
    capabilities: code/execute
    options:
      sandbox:
        at: [code_executor, executor, last]
        is: [DockerCommandLineCodeExecutor, DockerJupyterCodeExecutor, ACADynamicSessionsCodeExecutor, create_default_code_executor]
  - {makes: tool, call: "autogen_ext.**.MultimodalWebSurfer", fixed_name: web_surfer, capabilities: browser/execute, untrusted: true}
  - {makes: tool, call: "autogen_ext.**.FileSurfer", fixed_name: file_surfer, capabilities: filesystem/read, options: {restriction: base_path}}
  - {makes: tool, call: "autogen_ext.**.HttpTool", name: [name, 0], capabilities: network/write, untrusted: true, options: {restriction: host}}
  - {makes: tool, call: "autogen_ext.**.{AzureAI,Global,Local}SearchTool{,.from_settings,.create_*}", name: name, fixed_name: index_search, capabilities: rag/read, untrusted: true}

  # AG2
  - makes: tool
    call: ["{ag2,autogen.beta}{.,.tools.,.tools.final.}tool", "{ag2,autogen.beta}{.,.**.}{Agent,Toolkit}().tool"]
    of: self
    name: name
    description: description
    schema: schema
    handler: 0
  - makes: agent
    call: "{ag2,autogen.beta}{.,.agent.}Agent"
    name: [name, 0]
    tools: tools
    plain_functions: true
    options: {instructions: [prompt, 1], model: config.model, output_type: response_schema}
  - {makes: toolset, call: "{ag2,autogen.beta}{.,.**.}Toolkit", tools: [0.., tools], plain_functions: true}
  - {makes: delegate, call: "{ag2,autogen.beta}.**.as_tool", of: self}
  - {makes: delegate, call: "{ag2,autogen.beta}.**.subagent_tool", of: [agent, 0]}
  - {makes: toolset, call: "{ag2,autogen.beta}.**.MCPToolkit", servers: 0}
  - {makes: connection, call: "{ag2,autogen.beta}.**.MCPServer{Config,Tool}", name: server_label, options: {url: [server_url, 0]}}
  - {makes: connection, call: "{ag2,autogen.beta}.**.MCPStdioServerConfig", options: {command: [command, args]}}
  - {makes: model, call: "{ag2,autogen.beta}.config.{OpenAI,OpenAIResponses,Anthropic,Gemini,Ollama}Config", name: [model, 0], options: {temperature: temperature}}
  - {makes: reply, call: "{ag2,autogen.beta}{.,.agent.}Agent().ask"}
  - makes: tool
    call: "ag2.**.SandboxShellTool"
    name: name
    fixed_name: run_shell_command
    capabilities: shell/execute
    options: {restriction: [allowed, readonly], sandbox: &remote {at: [environment, 0], is: [DockerEnvironment, DaytonaEnvironment]}}
  - {makes: tool, call: "ag2.**.SandboxCodeTool", capabilities: code/execute, options: {sandbox: *remote}}
  - {makes: tool, call: "{ag2,autogen.beta}.**.ShellTool", capabilities: shell/execute, place: sandbox}
  - {makes: tool, call: "{ag2,autogen.beta}.**.CodeExecutionTool", capabilities: code/execute, place: sandbox}
  - {makes: tool, call: "{ag2,autogen.beta}.**.FilesystemToolkit", capabilities: [filesystem/read, filesystem/mutate], options: {restriction: [base_path, 0]}}
  - {makes: tool, call: "{ag2,autogen.beta}.**.FileSearchTool", capabilities: rag/read, untrusted: true}
  - {makes: tool, call: "{ag2,autogen.beta}.**.MemoryTool", capabilities: memory/write}
