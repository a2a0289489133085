kind: sdk
id: crewai
language: python
modules: [crewai, crewai_tools]
packages: [crewai, crewai-tools]
rows:
  # This marks a method that returns a tool. The row keeps the method from being guessed to be one.
  - {makes: amendment, call: "crewai.project{.,.**.}tool", of: self}
  - makes: tool
    call: "{crewai.tools,crewai_tools}{.,.**.}tool"
    name: 0
    handler: 0
    options: &tool_options {output_is_final: result_as_answer}
  - makes: tool
    call: "{crewai.tools,crewai_tools}{.,.**.}{Tool,CrewStructuredTool{,.from_function}}"
    name: name
    description: description
    schema: args_schema
    handler: [func, 0]
    options: *tool_options
  - makes: tool
    extends: "crewai{,_tools}{.,.**.}BaseTool"
    name: name
    description: description
    schema: args_schema
    handler: [_run, _arun]
    options: *tool_options

  - makes: agent
    call: "crewai{.,.agent.,.agent.core.,.lite_agent.}{Agent,LiteAgent}"
    name: role
    settings: {at: config, file: agents.yaml}
    tools: tools
    servers: mcps
    options:
      description: goal
      instructions: [backstory, goal, system_template]
      model: llm
      turn_limit: {at: max_iter, default: 25}
      open_delegation: {at: allow_delegation, default: false}
      output_guard: guardrail
  - makes: tool
    call: "crewai{.,.agent.,.agent.core.}Agent"
    when: {at: allow_code_execution, is: true}
    fixed_name: code_interpreter
    capabilities: code/execute
    options: {sandbox: {at: code_execution_mode, is: safe, default: true}}
  - makes: agent
    call: "crewai{.,.crew.}Crew"
    name: name
    delegates: [agents, manager_agent]
    gathers: true
    options: {model: manager_llm, session: memory}
  # A task lends its tools and checks to its agent.
  - makes: amendment
    call: "crewai{.,.task.,.tasks.conditional_task.}{,Conditional}Task"
    of: agent
    tools: tools
    options: {output_guard: [guardrail, guardrails, human_input], output_type: [output_pydantic, output_json]}
  - makes: amendment
    call: "crewai.hooks{.,.**.}{,register_}before_tool_call{,_hook}"
    options: {tool_guard: {at: 0, default: true}}

  - {makes: connection, call: "crewai.mcp{.,.**.}MCPServerStdio", options: {command: [command, args]}}
  - {makes: connection, call: "crewai.mcp{.,.**.}MCPServer{HTTP,SSE}", options: {url: url}}
  - {makes: toolset, call: "crewai_tools{.,.**.}MCPServerAdapter", servers: [serverparams, 0]}

  - {makes: guardrail, call: "crewai.hooks{.,.**.}{before,after}_{tool,llm}_call", handler: 0}
  - {makes: guardrail, call: "crewai.**.{LLM,Hallucination}Guardrail"}
  - {makes: model, call: "crewai{.,.llm.}LLM", name: [model, 0], options: {temperature: temperature, safety_settings: safety_settings}}
  - {makes: reply, call: "crewai{.,.llm.}LLM().{call,acall}", messages: [messages, 0]}
  - {makes: reply, call: "crewai{.,.**.}{Crew,Agent}().{kickoff,kickoff_async,akickoff}"}

  # Tools that the SDK provides
  - makes: tool
    call: "crewai_tools{.,.**.}CodeInterpreterTool"
    capabilities: code/execute
    options: {sandbox: {at: unsafe_mode, is: false, default: true}}
  - {makes: tool, call: "crewai_tools{.,.**.}{Daytona,E2B}PythonTool", capabilities: code/execute, place: sandbox}
  - {makes: tool, call: "crewai_tools{.,.**.}{Daytona,E2B}ExecTool", capabilities: shell/execute, place: sandbox}
  - {makes: tool, call: "crewai_tools{.,.**.}{Daytona,E2B}FileTool", capabilities: filesystem/mutate, place: sandbox}
  - makes: tool
    call: "crewai_tools{.,.**.}{FileRead,DirectoryRead,DirectorySearch}Tool"
    capabilities: filesystem/read
    options: {restriction: [file_path, directory, base_dir, 0]}
  - {makes: tool, call: "crewai_tools{.,.**.}File{Writer,Compressor}Tool", capabilities: filesystem/write, options: {restriction: base_dir}}
  - makes: tool
    call: "crewai_tools{.,.**.}{ScrapeWebsite,ScrapeElementFromWebsite,SeleniumScraping,WebsiteSearch,CodeDocsSearch,URLRead}Tool"
    capabilities: network/read
    untrusted: true
    options: {restriction: [website_url, website, docs_url, 0]}
  # A provider makes these requests.
  - makes: tool
    call:
      - "crewai_tools{.,.**.}{Serper,SerpApi,Serply,Brave,BrightData,Firecrawl,Oxylabs,Tavily,Youtube,Jina,Scrapfly,Scrapegraph}*Tool"
      - "crewai_tools{.,.**.}{{EXA,Exa,Github,Linkup,Parallel}Search,ArxivPaper,BrowserbaseLoad,HyperbrowserLoad,Spider}Tool"
    capabilities: network/read
    place: sandbox
    untrusted: true
  - {makes: tool, call: "crewai_tools{.,.**.}{Stagehand,MultiOn}Tool", capabilities: browser/execute, place: sandbox, untrusted: true}
  - makes: tool
    call: "crewai_tools{.,.**.}{{CSV,DOCX,JSON,MDX,PDF,TXT,XML,MySQL,PG,*Vector}Search,Rag,BedrockKBRetriever}Tool"
    capabilities: rag/read
    untrusted: true
  - {makes: tool, call: "crewai_tools{.,.**.}{NL2SQL,DatabricksQuery,SnowflakeSearch}Tool", capabilities: database/execute}
  - {makes: tool, call: "crewai_tools{.,.**.}SingleStoreSearchTool", capabilities: database/read}
  - {makes: tool, call: "crewai_tools{.,.**.}S3ReaderTool", capabilities: cloud/read}
  - {makes: tool, call: "crewai_tools{.,.**.}S3WriterTool", capabilities: cloud/write}
  - {makes: tool, call: "crewai_tools{.,.**.}{DallE,Vision,OCR,Wait}Tool"}
