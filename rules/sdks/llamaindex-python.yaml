kind: sdk
id: llamaindex
language: python
modules: llama_index
packages: [llama-index, llama-index-core]
injected: [Context]
rows:
  - makes: tool
    call: "llama_index.**.FunctionTool{,.from_defaults}"
    name: [name, 1, metadata.name, tool_metadata.name]
    description: [description, 2, metadata.description, tool_metadata.description]
    schema: [fn_schema, metadata.fn_schema]
    handler: [fn, 0, async_fn]
    options: {output_is_final: return_direct}
  - makes: tool
    call: "llama_index.**.QueryEngineTool{,.from_defaults}"
    name: [name, metadata.name, 1]
    description: [description, metadata.description]
    fixed_name: query_engine_tool
    capabilities: rag/read
    untrusted: true
  - makes: tool
    call: "llama_index.**.RetrieverTool{,.from_defaults}"
    name: [name, metadata.name, 1]
    description: [description, metadata.description]
    fixed_name: retriever_tool
    capabilities: rag/read
    untrusted: true

  - makes: agent
    call: "llama_index.**.{Function,ReAct,CodeAct}Agent"
    name: name
    tools: tools
    delegates: can_handoff_to
    plain_functions: true
    options:
      description: description
      instructions: system_prompt
      model: llm.model
      output_type: output_cls
      turn_limit: {default: 20}
  - {makes: tool, call: "llama_index.**.CodeActAgent", name: code_execute_fn.__name__, handler: [code_execute_fn, 0]}
  - makes: agent
    call: "llama_index.**.AgentWorkflow"
    delegates: [agents, 0]
    options: {output_type: output_cls, turn_limit: {default: 20}}
  - makes: agent
    call: "llama_index.**.AgentWorkflow.from_tools_or_functions"
    tools: [tools_or_functions, 0]
    plain_functions: true
    options: {instructions: system_prompt, model: llm.model, turn_limit: {default: 20}}
  - makes: agent
    call: "llama_index.**.*Agent{,Worker}.from_tools"
    tools: [tools, 0]
    options: {instructions: [system_prompt, context], model: llm.model}
  - makes: amendment
    call: &runs "llama_index.**.{*Agent,AgentWorkflow,from_tools_or_functions}().run"
    of: self
    options: {turn_limit: max_iterations, session: [ctx, memory]}
  - makes: model
    call: "llama_index.llms.*.{OpenAI,OpenAILike,OpenAIResponses,AzureOpenAI,Anthropic,Ollama,Groq,Gemini,GoogleGenAI,Bedrock,BedrockConverse,MistralAI,LiteLLM,HuggingFace*}"
    name: [model, model_name, 0]
    options: {temperature: temperature}
  - {makes: session, call: "llama_index.core.memory.{Memory,ChatMemoryBuffer}.from_defaults"}
  - makes: reply
    call:
      - *runs
      - "llama_index.**.from_tools().{,a}{chat,query}"
      - "llama_index.llms.*.*().{,a}{complete,chat,predict}"

  - makes: connection
    call: "llama_index.tools.mcp.{,**.}BasicMCPClient"
    when: {at: args, is: set}
    options: {command: [command_or_url, 0, args]}
  - makes: connection
    call: "llama_index.tools.mcp.{,**.}{BasicMCPClient,get_tools_from_mcp_url,aget_tools_from_mcp_url}"
    unless: {at: args, is: set}
    options: {url: [command_or_url, 0]}
  - {makes: toolset, call: "llama_index.tools.mcp.{,**.}McpToolSpec", servers: [client, 0]}

  # Tool specs that the SDK provides, each listed as one tool
  - {makes: toolset, call: "llama_index.**.to_tool_list", tools: self}
  - {makes: tool, call: "llama_index.tools.**.CodeInterpreterToolSpec", fixed_name: code_interpreter, capabilities: code/execute}
  - {makes: tool, call: "llama_index.tools.**.AzureCodeInterpreterToolSpec", capabilities: code/execute, place: sandbox}
  - {makes: tool, call: "llama_index.tools.**.DatabaseToolSpec", capabilities: database/mutate}
  - {makes: tool, call: "llama_index.tools.**.RequestsToolSpec", capabilities: network/mutate, untrusted: true}
  - {makes: tool, call: "llama_index.tools.**.PlaywrightToolSpec{,.from_async_browser}", fixed_name: PlaywrightToolSpec, capabilities: browser/execute, untrusted: true}
  - {makes: tool, call: "llama_index.tools.**.{Gmail,Slack}ToolSpec", capabilities: messaging/write, untrusted: true}
  - makes: tool
    call: "llama_index.tools.**.{Tavily,DuckDuckGoSearch,GoogleSearch,BingSearch,BraveSearch,Exa,Wikipedia,Arxiv,YahooFinance}ToolSpec"
    capabilities: network/read
    place: sandbox
    untrusted: true
  - {makes: tool, extends: "llama_index.**.BaseToolSpec", tools: spec_functions}
