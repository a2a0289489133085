kind: sdk
id: semantic-kernel
language: python
modules: semantic_kernel
packages: semantic-kernel
injected: [Kernel, KernelArguments, kernel, service, execution_settings]
rows:
  - makes: tool
    call: "semantic_kernel{.,.**.}kernel_function"
    name: name
    description: description
    handler: [0, func]

  # A kernel holds plugins. It acts only when an agent or a request lets a model choose among them.
  - {makes: toolset, call: "semantic_kernel{.,.kernel.}Kernel", tools: [plugins, 0]}
  - {makes: toolset, call: "semantic_kernel.**.KernelPlugin", tools: [functions, 2]}
  - {makes: toolset, call: "semantic_kernel.**.KernelPlugin.from_object", tools: [plugin_instance, 1]}
  - {makes: toolset, call: "semantic_kernel.**.KernelFunction{.from_method,FromMethod}", tools: [method, 0]}
  - {makes: amendment, call: "semantic_kernel{.,.kernel.}Kernel().add_plugin{,s}", of: self, tools: [plugin, plugins, 0]}
  - {makes: amendment, call: "semantic_kernel{.,.kernel.}Kernel().add_function{,s}", of: self, tools: [function, functions, 1]}
  - makes: agent
    call: &agents "semantic_kernel.agents.{,**.}{ChatCompletion,AzureAI,OpenAIAssistant,AzureAssistant,OpenAIResponses,AzureResponses,Bedrock,CopilotStudio}Agent"
    name: [name, definition.name]
    tools: [plugins, kernel]
    options:
      description: description
      instructions: instructions
      turn_limit: {at: function_choice_behavior.maximum_auto_invoke_attempts, default: 5}
  - makes: agent
    call: &requests "semantic_kernel.connectors.**.get_{,streaming_}chat_message_content{,s}"
    when: {at: kernel, is: set}
    tools: kernel
    options: &limit
      turn_limit: {at: settings.function_choice_behavior.maximum_auto_invoke_attempts, default: 5}
  - makes: agent
    call: "semantic_kernel{.,.kernel.}Kernel().invoke{,_prompt}{,_stream}"
    when: {at: [settings.function_choice_behavior, arguments.settings.function_choice_behavior], is: set}
    tools: self
    options: *limit
  - makes: agent
    call: "semantic_kernel.agents.{,**.}AgentGroupChat"
    delegates: [agents, 0]
    options: {turn_limit: {at: termination_strategy.maximum_iterations, default: 5}}
  - {makes: amendment, call: "semantic_kernel.agents.{,**.}AgentGroupChat().add_agent", of: self, delegates: [agent, 0]}
  - makes: agent
    call: "semantic_kernel.agents.{,**.}{Sequential,Concurrent,GroupChat,Handoff,Magentic}Orchestration"
    name: name
    delegates: [members, 0]

  - makes: guardrail
    call: "semantic_kernel{.,.kernel.}Kernel().add_filter"
    handler: [filter, 1]
  - {makes: guardrail, call: &filter "semantic_kernel{.,.kernel.}Kernel().filter"}
  - makes: amendment
    call: [*filter, "semantic_kernel{.,.kernel.}Kernel().add_filter"]
    when: {at: [filter_type, 0], is: [function_invocation, auto_function_invocation, FUNCTION_INVOCATION, AUTO_FUNCTION_INVOCATION]}
    of: self
    options: {tool_guard: true}
  # Input then goes into prompts unescaped, where it can write messages of any role.
  - makes: guardrail
    call: "semantic_kernel.**.{PromptTemplateConfig,InputVariable,*PromptTemplate}"
    when: {at: allow_dangerously_set_content, is: true}
    fixed_name: allow_dangerously_set_content
    options: {unsafe: allow_dangerously_set_content}
  - {makes: session, call: "semantic_kernel.agents.{,**.}*AgentThread"}
  - {makes: model, call: "semantic_kernel.connectors.**.*ChatCompletion", name: [ai_model_id, deployment_name, model_id, gemini_model_id]}
  - makes: model
    call: "semantic_kernel.connectors.**.*PromptExecutionSettings"
    when: {at: temperature, is: set}
    name: [ai_model_id, service_id]
    options: {temperature: temperature}
  - makes: reply
    call:
      - *requests
      - "semantic_kernel.agents.**Agent().{get_response,invoke,invoke_stream}"
      - "semantic_kernel{.,.kernel.}Kernel().invoke_prompt{,_stream}"

  - {makes: connection, call: "semantic_kernel.**.MCPStdioPlugin", name: [name, 0], options: {command: [command, 1, args]}}
  - {makes: connection, call: "semantic_kernel.**.MCP{Sse,StreamableHttp,Websocket}Plugin", name: [name, 0], options: {url: [url, 1]}}
  - {makes: server, call: "semantic_kernel.**.as_mcp_server", name: server_name}

  # Plugins that the SDK provides, each listed as one tool
  - makes: tool
    call: "semantic_kernel.**.HttpPlugin"
    capabilities: network/mutate
    untrusted: true
    options: {restriction: allowed_domains}
  - {makes: tool, call: "semantic_kernel.**.WebSearchEnginePlugin", capabilities: network/read, place: sandbox, untrusted: true}
  - {makes: tool, call: "semantic_kernel.**.SessionsPythonTool", capabilities: code/execute, place: sandbox}
  - {makes: tool, call: "semantic_kernel.**.TextMemoryPlugin", capabilities: memory/write}
  - {makes: tool, call: "semantic_kernel.**.{Math,Text,Time,Wait,ConversationSummary}Plugin"}
