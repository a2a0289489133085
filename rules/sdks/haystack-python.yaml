kind: sdk
id: haystack
language: python
modules: [haystack, haystack_integrations, haystack_experimental]
packages: [haystack-ai]
injected: [State]
rows:
  - makes: tool
    call: "haystack.tools.{,**.}{tool,create_tool_from_function}"
    name: [name, 1]
    description: [description, 2]
    handler: [0, function]
  - makes: tool
    call: "haystack.tools.{,tool.}Tool"
    name: [name, 0]
    description: [description, 1]
    schema: [parameters, 2]
    handler: [function, 3, async_function]
  - makes: tool
    call: "haystack.tools.{,**.}ComponentTool"
    name: [name, 1]
    description: [description, 2]
    handler: [component.run, 0.run]
  - {makes: tool, call: "haystack.tools.{,**.}PipelineTool", name: name, description: description}
  - {makes: toolset, call: "haystack.tools.{,**.}{,Searchable}Toolset", tools: [tools, catalog, 0]}
  - {makes: amendment, call: "haystack.tools.{,**.}Toolset().add", of: self, tools: [tool, 0]}
  - {makes: delegate, call: "haystack.tools.{,**.}AgentTool", of: [agent, 0]}

  - makes: agent
    call: "haystack{,_experimental}.components.agents.{,agent.}Agent"
    tools: [tools, chat_generator.tools]
    options:
      instructions: system_prompt
      model: chat_generator.model
      tool_guard: [confirmation_strategies, hooks.before_tool]
      turn_limit: {at: max_agent_steps, default: 100}
  - makes: amendment
    call: &runs "haystack{,_experimental}.components.agents.{,agent.}Agent().run{,_async}"
    of: self
    tools: tools
  - {makes: agent, call: "haystack.components.tools.{,tool_invoker.}ToolInvoker", tools: [tools, 0]}
  - makes: model
    call: "haystack{,_integrations}.components.generators.{,**.}*Generator"
    name: [model, azure_deployment]
    options: {temperature: generation_kwargs.temperature}
  - {makes: reply, call: [*runs, "haystack{,_integrations}.components.generators.{,**.}*Generator().run{,_async}"]}

  # Their templates then run outside Jinja's sandbox.
  - makes: guardrail
    call: "haystack.components.**.{OutputAdapter,ConditionalRouter}"
    when: {at: unsafe, is: true}
    options: {unsafe: unsafe}

  - makes: connection
    call: "haystack_integrations.tools.mcp.{,**.}MCPTool{,set}"
    options:
      command: [server_info.command, server_info.args]
      url: [server_info.url, server_info.base_url]
      restriction: [tool_names, name]
