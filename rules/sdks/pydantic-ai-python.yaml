kind: sdk
id: pydantic-ai
language: python
modules: pydantic_ai
packages: [pydantic-ai, pydantic-ai-slim]
injected: RunContext
rows:
  - &method
    makes: tool
    call: "pydantic_ai{.,.**.}{Agent().tool_plain,{FunctionToolset,Capability}().{tool,tool_plain,add_function}}"
    of: self
    name: name
    description: description
    handler: [0, func]
    options: &tool_options {approval: requires_approval, timeout: timeout, strict: strict}
  - &tool
    makes: tool
    call: "pydantic_ai{.,.tools.}Tool"
    unless: &takes_context {at: takes_ctx, is: true}
    name: name
    description: description
    handler: [0, function]
    options: *tool_options
  # The first parameter of these is the run's context, whatever its name and type.
  - {<<: *method, call: "pydantic_ai{.,.**.}Agent().tool", passes: other}
  - {<<: *tool, when: *takes_context, unless: {at: takes_ctx, is: absent}, passes: other}
  - makes: tool
    call: "pydantic_ai{.,.tools.}Tool.from_schema"
    name: [name, 1]
    description: [description, 2]
    schema: [json_schema, 3]
    handler: [0, function]

  # Tools are steps too, since one that runs another agent delegates to it.
  - makes: agent
    call: "pydantic_ai{.,.agent.}Agent"
    name: name
    tools: [tools, toolsets, builtin_tools]
    servers: mcp_servers
    steps: [capabilities, tools]
    plain_functions: true
    options:
      description: description
      instructions: [instructions, system_prompt]
      model: [model, 0]
      output_type: [output_type, result_type]
      end_strategy: {at: end_strategy, default: graceful}
      turn_limit: {default: 50}
  - {makes: amendment, call: "pydantic_ai{.,.agent.}Agent().{tool,tool_plain,toolset}", of: self, steps: 0}
  - {makes: amendment, call: "pydantic_ai{.,.agent.}Agent().{instructions,system_prompt}", of: self, options: {instructions: {at: 0, default: (function)}}}
  - {makes: amendment, call: "pydantic_ai{.,.agent.}Agent().{output,result}_validator", of: self, options: {output_guard: 0}}
  - makes: amendment
    call: &run "pydantic_ai{.,.agent.}Agent().{run,run_sync,run_stream,run_stream_sync,run_stream_events,iter}"
    of: self
    tools: [toolsets, builtin_tools]
    steps: capabilities
    options: {instructions: instructions, output_type: output_type, turn_limit: usage_limits.request_limit}
  - {makes: reply, call: *run}
  - {makes: reply, call: "pydantic_ai.direct.model_request{,_sync}"}

  - {makes: toolset, call: "pydantic_ai{.,.**.}FunctionToolset", tools: [tools, 0], plain_functions: true, approval: requires_approval}
  - {makes: toolset, extends: "pydantic_ai{.,.**.}FunctionToolset"}
  - {makes: toolset, call: "pydantic_ai{.,.**.}Capability", tools: [tools, toolsets], plain_functions: true}
  - {makes: amendment, call: "pydantic_ai{.,.**.}FunctionToolset().add_tool", of: self, tools: [tool, 0]}
  - makes: toolset
    call:
      - "pydantic_ai{.,.**.}{Combined,Filtered,Prefixed,Prepared,Renamed,Wrapper,DeferredLoading,LangChain,}Toolset"
      - "pydantic_ai{.,.**.}{NativeTool,BuiltinTool,tool_from_langchain}"
    tools: [0, wrapped, toolsets, toolset, tools, tool]
  - {makes: toolset, call: "pydantic_ai{.,.**.}ApprovalRequiredToolset", tools: [wrapped, 0], approval: true}
  - {makes: toolset, call: "pydantic_ai.**.approval_required", tools: self, approval: true}

  - {makes: connection, call: "pydantic_ai.mcp.MCPServerStdio", name: id, options: {command: [command, 0, args, 1]}}
  - makes: connection
    call: "pydantic_ai{.,.**.}{MCPServer{SSE,HTTP,StreamableHTTP,Tool},MCP,{,Fast}MCPToolset}"
    name: id
    options: {url: [url, 0, client], command: [0.command, 0.args]}

  - {makes: guardrail, call: "pydantic_ai{.,.agent.}Agent().{output,result}_validator", handler: 0}
  - {makes: guardrail, call: "pydantic_ai{.,.exceptions.}ApprovalRequired", approval: true}
  - {makes: guardrail, call: "pydantic_ai{.,.**.}{ApprovalRequiredToolset,Hooks}"}
  - makes: model
    call: "pydantic_ai.models.**.{OpenAI,OpenAIChat,OpenAIResponses,Anthropic,BedrockConverse,Cerebras,Cohere,Groq,HuggingFace,Mistral,Ollama,OpenRouter,Xai}Model"
    name: [model_name, 0]
    options: {temperature: settings.temperature}
  - makes: model
    call: "pydantic_ai.models.**.{Google,Gemini}Model"
    name: [model_name, 0]
    options: {temperature: settings.temperature, safety_settings: [settings.google_safety_settings, settings.gemini_safety_settings]}
  - makes: model
    call: "pydantic_ai{.,.agent.}Agent"
    when: {at: model_settings, is: set}
    name: [model, 0, 0.0]
    options: {temperature: model_settings.temperature, safety_settings: [model_settings.google_safety_settings, model_settings.gemini_safety_settings]}

  # Tools that the SDK provides
  - {makes: tool, call: "pydantic_ai{.,.**.}CodeExecutionTool", fixed_name: code_execution, capabilities: code/execute, place: sandbox}
  - &provider_web
    makes: tool
    call: "pydantic_ai{.,.**.}{WebFetch{,Tool},UrlContextTool}"
    fixed_name: web_fetch
    capabilities: network/read
    place: sandbox
    untrusted: true
    options: {restriction: allowed_domains}
  - {<<: *provider_web, call: "pydantic_ai{.,.**.}WebSearch{,Tool}", fixed_name: web_search}
  - {<<: *provider_web, call: "pydantic_ai{.,.**.}{XSearch{,Tool},x_search_tool}", fixed_name: x_search}
  - {<<: *provider_web, call: "pydantic_ai.**.duckduckgo_search_tool", fixed_name: duckduckgo_search}
  - {<<: *provider_web, call: "pydantic_ai.**.tavily_search_tool", fixed_name: tavily_search}
  - {<<: *provider_web, call: "pydantic_ai.**.{exa_*_tool,ExaToolset}", fixed_name: exa_search}
  # It refuses local addresses unless told otherwise.
  - makes: tool
    call: "pydantic_ai.**.web_fetch_tool"
    fixed_name: web_fetch
    capabilities: network/read
    untrusted: true
    options: {restriction: {at: allow_local_urls, is: false, default: true}}
  - {makes: tool, call: "pydantic_ai{.,.**.}FileSearchTool", fixed_name: file_search, capabilities: rag/read, untrusted: true}
  - {makes: tool, call: "pydantic_ai{.,.**.}MemoryTool", fixed_name: memory, capabilities: memory/write}
  - {makes: tool, call: "pydantic_ai{.,.**.}ImageGeneration{,Tool}", fixed_name: image_generation}
