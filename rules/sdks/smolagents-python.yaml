kind: sdk
id: smolagents
language: python
modules: smolagents
packages: smolagents
rows:
  - {makes: tool, call: "smolagents.{,tools.}tool", handler: [0, tool_function]}
  - {makes: tool, extends: "smolagents.{,tools.}{Tool,PipelineTool}", name: name, description: description, schema: inputs, handler: forward}
  - {makes: tool, call: "smolagents.{,tools.}Tool.from_space", name: [name, 1], description: [description, 2], capabilities: network/write, place: sandbox}
  - {makes: toolset, call: "smolagents.{,tools.}Tool.from_langchain", tools: [langchain_tool, 0]}

  - makes: agent
    call: "smolagents.{,agents.}{Code,ToolCalling}Agent"
    name: name
    tools: [tools, 0]
    delegates: managed_agents
    options:
      description: description
      instructions: instructions
      model: model.model_id
      output_guard: final_answer_checks
      turn_limit: {at: max_steps, default: 20}
  # A code agent acts by running the Python that its model writes. The local interpreter is no sandbox.
  - makes: tool
    call: "smolagents.{,agents.}CodeAgent"
    fixed_name: python_executor
    capabilities: code/execute
    options:
      sandbox: {at: executor_type, is: [e2b, docker, modal, blaxel, wasm]}
  - {makes: amendment, call: &runs "smolagents.{,agents.}*Agent().run", of: self, options: {turn_limit: max_steps}}
  - {makes: reply, call: *runs}
  - makes: model
    call: "smolagents.{,models.}{InferenceClient,HfApi,LiteLLM,LiteLLMRouter,OpenAI,OpenAIServer,AzureOpenAI,AzureOpenAIServer,AmazonBedrock,AmazonBedrockServer,Transformers,VLLM,MLX}Model"
    name: [model_id, 0]
    options: {temperature: temperature}
  - {makes: toolset, call: "smolagents{.,.**.}{MCPClient,ToolCollection.from_mcp}", servers: [server_parameters, 0]}

  # Tools that the SDK provides
  - {makes: tool, call: "smolagents{.,.**.}PythonInterpreterTool", fixed_name: python_interpreter, capabilities: code/execute}
  - &search
    makes: tool
    call: "smolagents{.,.**.}{Web,ApiWeb,DuckDuckGo,Google}SearchTool"
    fixed_name: web_search
    capabilities: network/read
    place: sandbox
    untrusted: true
  - {<<: *search, call: "smolagents{.,.**.}WikipediaSearchTool", fixed_name: wikipedia_search}
  - {makes: tool, call: "smolagents{.,.**.}VisitWebpageTool", fixed_name: visit_webpage, capabilities: network/read, untrusted: true}
  - {makes: tool, call: "smolagents{.,.**.}FinalAnswerTool", fixed_name: final_answer}
  - {makes: tool, call: "smolagents{.,.**.}UserInputTool", fixed_name: user_input}
  - {makes: tool, call: "smolagents{.,.**.}SpeechToTextTool", fixed_name: transcriber}
