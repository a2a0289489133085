kind: sdk
id: strands
language: python
modules: [strands, strands_tools]
packages: [strands-agents, strands-agents-tools]
injected: [ToolContext, Agent, agent, tool_context]
rows:
  - makes: tool
    call: "strands.{,tools.,tools.decorator.}tool"
    name: name
    description: description
    handler: [0, func]
  # A module may be a tool: it has a `TOOL_SPEC` and a function of the same name.
  - makes: tool
    shape: true
    by_name: true
    name: name
    description: description
    schema: inputSchema.json
    passes: [{input: input}]

  - makes: agent
    call: "strands.{,agent.,agent.agent.}Agent"
    name: name
    tools: [tools, 2]
    options:
      description: description
      instructions: [system_prompt, 3]
      model: [model.model_id, model]
      output_type: structured_output_model
      session: session_manager
      input_guard: model.guardrail_id
      output_guard: model.guardrail_id
      tool_guard: hooks
  - {makes: agent, call: "strands.multiagent.{,swarm.}Swarm", delegates: [nodes, 0], options: {turn_limit: {at: max_iterations, default: 20}}}
  - {makes: agent, call: "strands.multiagent.{,graph.}GraphBuilder"}
  - {makes: amendment, call: "strands.multiagent.{,graph.}GraphBuilder().add_node", of: self, steps: [executor, 0]}
  - {makes: delegate, call: "strands.**.as_tool", of: self}
  - {makes: session, call: "strands.session.{,**.}*SessionManager"}
  - {makes: model, call: "strands.models.{,*.}*Model", name: model_id, options: {temperature: [temperature, params.temperature]}}
  - {makes: reply, call: "strands.{,agent.,agent.agent.}Agent(){,.invoke_async,.stream_async,.structured_output}"}

  # Tools of `strands_tools`. Those with `approval` ask first, unless BYPASS_TOOL_CONSENT is set.
  - {makes: tool, call: "strands_tools.shell{,.shell}", capabilities: shell/execute, options: &asks {approval: true}}
  - {makes: tool, call: "strands_tools.cron{,.cron}", capabilities: shell/execute, options: *asks}
  - {makes: tool, call: "strands_tools.{python_repl{,.python_repl},load_tool{,.load_tool}}", capabilities: code/execute, options: *asks}
  - {makes: tool, call: "strands_tools.{file_write{,.file_write},editor{,.editor}}", capabilities: filesystem/mutate, options: *asks}
  - {makes: tool, call: "strands_tools.use_aws{,.use_aws}", capabilities: cloud/execute, options: *asks}
  - {makes: tool, call: "strands_tools.use_computer{,.use_computer}", capabilities: browser/execute, untrusted: true, options: *asks}
  - {makes: tool, call: "strands_tools.environment{,.environment}", capabilities: secrets/read}
  - {makes: tool, call: "strands_tools.{file_read{,.file_read},image_reader{,.image_reader}}", capabilities: filesystem/read}
  - {makes: tool, call: "strands_tools.{http_request{,.http_request},rss{,.rss}}", capabilities: network/read, untrusted: true}
  - {makes: tool, call: "strands_tools.{tavily.tavily_*,exa.exa_*}", capabilities: network/read, place: sandbox, untrusted: true}
  - {makes: tool, call: "strands_tools.retrieve{,.retrieve}", capabilities: rag/read, untrusted: true}
  - {makes: tool, call: "strands_tools.{memory{,.memory},mem0_memory{,.mem0_memory},journal{,.journal}}", capabilities: memory/mutate}
  - {makes: tool, call: "strands_tools.slack{,.slack,.slack_send_message}", capabilities: messaging/write, untrusted: true}
  - {makes: tool, call: "strands_tools.mcp_client{,.mcp_client}", capabilities: mcp/execute, untrusted: true}
  - {makes: tool, call: "strands_tools.browser.{,*.}*Browser", fixed_name: browser, capabilities: browser/execute, untrusted: true}
  - {makes: tool, call: "strands_tools.code_interpreter.{,*.}*CodeInterpreter", fixed_name: code_interpreter, capabilities: code/execute, place: sandbox}
  - {makes: tool, call: "strands_tools.{,*.}{use_agent,use_llm,swarm,graph,agent_graph,workflow}", capabilities: delegation/execute}
  - {makes: tool, call: "strands_tools.{,*.}{calculator,current_time,think,sleep,stop,batch,speak,diagram,generate_image,nova_reels,handoff_to_user}"}
  - {makes: toolset, call: "strands.tools.mcp{.,.**.}MCPClient", servers: [0, transport_callable]}
