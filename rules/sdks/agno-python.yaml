# Agno, and Phidata as it was called before.
kind: sdk
id: agno
language: python
modules: [agno, phi]
packages: [agno, phidata]
injected: [Agent, Team, RunContext, agent, team, run_context, session_state, dependencies, fc]
rows:
  - makes: tool
    call: "{agno,phi}.tools.{,decorator.}tool"
    name: name
    description: description
    handler: 0
    options: &tool
      approval: [requires_confirmation, external_execution]
      output_is_final: stop_after_tool_call
      strict: strict
  - makes: tool
    call: "{agno,phi}.tools.{,function.}Function{,.from_callable}"
    name: name
    description: description
    handler: [entrypoint, c, 0]
    options: *tool
  - makes: toolset
    call: "{agno,phi}.tools.{,toolkit.}Toolkit"
    tools: [tools, 1]
    plain_functions: true
    options: {approval: requires_confirmation_tools}
  # A subclass counts even if only the project's users build it.
  - {makes: toolset, extends: "{agno,phi}.tools.{,toolkit.}Toolkit"}
  - {makes: amendment, call: "{agno,phi}.tools.{,toolkit.}Toolkit().register", of: self, tools: [function, 0], plain_functions: true}

  - makes: agent
    call: "{agno,phi}.agent.{,agent.}Agent"
    name: name
    tools: tools
    delegates: team
    plain_functions: true
    options: &agent
      description: [description, role]
      instructions: [instructions, system_message]
      model: model.id
      output_type: [output_schema, response_model]
      session: [db, storage]
      tool_choice: tool_choice
      turn_limit: tool_call_limit
      input_guard: pre_hooks
      output_guard: post_hooks
      tool_guard: tool_hooks
  - makes: agent
    call: "agno.team.{,team.}Team"
    name: name
    tools: tools
    plain_functions: true
    options: *agent
  # A row of its own, since a function given as `members` picks them and is no tool.
  - {makes: agent, call: "agno.team.{,team.}Team", name: name, delegates: [members, 0]}
  - {makes: amendment, call: "agno.**.{Agent,Team}().{add_tool,set_tools}", of: self, tools: [tool, tools, 0], plain_functions: true}
  - {makes: agent, call: "agno.workflow.{,**.}Workflow", when: {at: steps, is: set}, name: name, steps: steps}
  - makes: toolset
    call: "agno.workflow.{,**.}{Step,Steps,Parallel,Loop,Condition,Router}"
    steps: [agent, team, executor, steps, else_steps, choices, 0..]

  - {makes: guardrail, call: "agno.guardrails.{,*.}*Guardrail"}
  - {makes: session, call: ["agno.db.{,**.}*Db", "{agno,phi}.storage.**.*Storage"]}
  - makes: model
    call: "{agno.models,phi.model}.{,**.}*"
    when: {at: id, is: set}
    name: id
    options: {temperature: temperature}
  - {makes: reply, call: "{agno,phi}.**.{Agent,Team}().{,a}run"}
  - makes: connection
    call: "agno.tools.mcp.{,**.}{,Multi}MCPTools"
    unless: {at: [session, server_params, server_params_list], is: set}
    options: {command: [command, commands, 0], url: [url, urls], approval: requires_confirmation_tools, restriction: include_tools}
  - makes: toolset
    call: "agno.tools.mcp.{,**.}{,Multi}MCPTools"
    when: {at: [session, server_params, server_params_list], is: set}
    servers: [session, server_params, server_params_list]

  # Toolkits that the SDK provides, each listed as one tool
  - &provided
    makes: tool
    call: "{agno,phi}.tools.**.ShellTools"
    capabilities: shell/execute
    options: {approval: requires_confirmation_tools}
  - {<<: *provided, call: "{agno,phi}.tools.**.PythonTools", capabilities: [code/execute, filesystem/mutate]}
  - {<<: *provided, call: "agno.tools.**.CodingTools", capabilities: [shell/execute, filesystem/mutate]}
  - {<<: *provided, call: "agno.tools.**.{E2B,Daytona}Tools", capabilities: code/execute, place: sandbox}
  - {<<: *provided, call: "agno.tools.**.DockerTools", capabilities: container/execute}
  # These stay inside one folder unless told otherwise.
  - <<: *provided
    call: "{agno,phi}.tools.**.{File,LocalFileSystem}Tools"
    capabilities: filesystem/mutate
    options: {approval: requires_confirmation_tools, restriction: {at: restrict_to_base_dir, default: true}}
  - {<<: *provided, call: "{agno,phi}.tools.**.{SQL,DuckDb,Neo4j,GoogleBigQuery,Redshift}Tools", capabilities: database/mutate}
  - {<<: *provided, call: "{agno,phi}.tools.**.{Postgres,Csv}Tools", capabilities: database/read}
  - {<<: *provided, call: "{agno,phi}.tools.**.{Website,Newspaper,Newspaper4k,Crawl4ai,Trafilatura}Tools", capabilities: network/read, untrusted: true}
  - <<: *provided
    call: "{agno,phi}.tools.**.{WebSearch,DuckDuckGo,GoogleSearch,BaiduSearch,BraveSearch,SerpApi,Serper,Searxng,Tavily,Exa,Linkup,Parallel,Firecrawl,JinaReader,Spider,ScrapeGraph,Wikipedia,Arxiv,Pubmed,HackerNews,YouTube,YFinance}{Tools,}"
    capabilities: network/read
    place: sandbox
    untrusted: true
  - {<<: *provided, call: "agno.tools.**.BrowserbaseTools", capabilities: browser/execute, place: sandbox, untrusted: true}
  - {<<: *provided, call: "{agno,phi}.tools.**.{Gmail,Slack,Discord,Reddit,X}Tools", capabilities: messaging/write, untrusted: true}
  - {<<: *provided, call: "{agno,phi}.tools.**.{Email,Resend,Telegram,Twilio,WhatsApp}Tools", capabilities: messaging/write}
  - {<<: *provided, call: "{agno,phi}.tools.**.{Github,Gitlab,Jira,Linear,Confluence,Notion}Tools", capabilities: network/mutate, place: sandbox, untrusted: true}
  - {<<: *provided, call: "agno.tools.**.KnowledgeTools", capabilities: rag/read, untrusted: true}
  - {<<: *provided, call: "agno.tools.**.{Memory,Mem0,Zep}Tools", capabilities: memory/mutate}
  - {makes: tool, call: "{agno,phi}.tools.**.{Dalle,OpenAI,Gemini,Fal,ElevenLabs,ModelsLab,Replicate}Tools", capabilities: network/write, place: sandbox}
  - {makes: tool, call: "{agno,phi}.tools.**.{Calculator,Reasoning,Thinking,Sleep,UserControlFlow,UserFeedback}Tools"}
