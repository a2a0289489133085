kind: sdk
id: azure-ai-foundry
language: python
modules: [azure.ai.projects, azure.ai.agents]
packages: [azure-ai-projects, azure-ai-agents]
rows:
  # `FunctionTool` describes one function in the newer API, and holds a set of them in the older.
  - makes: tool
    call: "azure.ai.{projects,agents}.models.Function{Tool,Definition}"
    when: {at: name, is: set}
    by_name: true
    name: name
    description: description
    schema: parameters
    options: {strict: strict}
  - makes: toolset
    call: "azure.ai.{projects,agents}.models.{,Async}FunctionTool"
    when: {at: name, is: absent}
    tools: [functions, 0]
    plain_functions: true
  - {makes: toolset, call: "azure.ai.{projects,agents}.models.FunctionToolDefinition", tools: function}
  - {makes: toolset, call: "azure.ai.{projects,agents}.models.{,Async}ToolSet"}
  - {makes: amendment, call: "azure.ai.{projects,agents}.models.{,Async}ToolSet().add", of: self, tools: [tool, 0]}

  - makes: agent
    call: "azure.ai.projects.**.agents.{create_version,create}"
    method: create_version
    when: {at: definition, is: set}
    name: [agent_name, name, 0]
    tools: definition.tools
    options: {description: description, instructions: definition.instructions, model: definition.model}
  - makes: agent
    call: "azure.ai.{projects,agents}.**.create_agent"
    method: create_agent
    when: {at: model, is: set}
    name: name
    tools: [tools, toolset]
    options: {description: description, instructions: instructions, model: model, output_type: response_format}
  - {makes: delegate, call: "azure.ai.{projects,agents}.models.ConnectedAgentTool", of: [id, 0]}
  - makes: model
    call: ["azure.ai.projects.models.PromptAgentDefinition", "azure.ai.{projects,agents}.**.create_agent"]
    name: model
    options: {temperature: temperature}
  - {makes: session, call: "azure.ai.{projects,agents}.**.{threads,conversations}.create"}
  - makes: reply
    call:
      - "azure.ai.projects.**.get_openai_client().{responses,chat.completions}.create"
      - "azure.ai.{projects,agents}.**.messages.get_last_message_{,text_}by_role"
    messages: [messages, input]
    options: {instructions: instructions}

  - makes: connection
    call: "azure.ai.{projects,agents}.models.{MCPTool,McpTool}"
    name: [server_label, 0]
    options:
      url: [server_url, 1]
      approval: {at: require_approval, is: always, default: true}
      restriction: allowed_tools

  # Tools that the service runs
  - makes: tool
    call: "azure.ai.{projects,agents}.models.CodeInterpreterTool{,Definition}"
    fixed_name: code_interpreter
    capabilities: code/execute
    place: sandbox
  - {makes: tool, named: code_interpreter, capabilities: code/execute, place: sandbox}
  - &retrieval
    makes: tool
    call: "azure.ai.{projects,agents}.models.FileSearchTool{,Definition}"
    fixed_name: file_search
    capabilities: rag/read
    place: sandbox
    untrusted: true
  - {<<: *retrieval, call: "azure.ai.{projects,agents}.models.AzureAISearch{,Agent}Tool", fixed_name: azure_ai_search}
  - {<<: *retrieval, call: "azure.ai.{projects,agents}.models.Sharepoint{,Agent,Preview}Tool", fixed_name: sharepoint}
  - {makes: tool, named: [file_search, azure_ai_search], capabilities: rag/read, place: sandbox, untrusted: true}
  - makes: tool
    call: "azure.ai.{projects,agents}.models.{BingGrounding,BingCustomSearch,WebSearch,DeepResearch}{,Agent,Preview}Tool"
    fixed_name: web_search
    capabilities: network/read
    place: sandbox
    untrusted: true
  - makes: tool
    call: "azure.ai.{projects,agents}.models.OpenApi{,Agent}Tool"
    name: [name, openapi.name]
    fixed_name: openapi
    capabilities: network/mutate
    place: sandbox
  - makes: tool
    call: "azure.ai.{projects,agents}.models.AzureFunction{,Agent}Tool"
    name: [name, azure_function.function.name]
    fixed_name: azure_function
    capabilities: cloud/execute
    place: sandbox
  - makes: tool
    call: "azure.ai.{projects,agents}.models.BrowserAutomation{,Agent,Preview}Tool"
    fixed_name: browser_automation
    capabilities: browser/execute
    place: sandbox
    untrusted: true
  - {makes: tool, call: "azure.ai.{projects,agents}.models.ComputerUse{,Preview}Tool", fixed_name: computer, capabilities: browser/execute, untrusted: true}
  - {makes: tool, call: "azure.ai.{projects,agents}.models.{,Microsoft}Fabric{,Agent,Preview}Tool", fixed_name: fabric, capabilities: database/read, place: sandbox}
  - {makes: tool, call: "azure.ai.projects.models.MemorySearch{,Preview}Tool", fixed_name: memory_search, capabilities: memory/write, place: sandbox}
  - {makes: tool, call: azure.ai.projects.models.ImageGenTool, fixed_name: image_generation}
