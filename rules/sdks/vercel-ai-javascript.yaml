kind: sdk
id: vercel-ai
language: javascript
modules: [ai, "@ai-sdk/mcp", "@ai-sdk/provider-utils"]
packages: ai
rows:
  # A tool's name is its key in the map of tools.
  - makes: tool
    call: "{ai,@ai-sdk/provider-utils}.{tool,dynamicTool}"
    description: 0.description
    schema: [0.inputSchema, 0.parameters]
    handler: 0.execute
    approval: 0.needsApproval
    passes: input

  # Without a condition to stop on, a call takes one step and an agent twenty.
  - &call
    makes: agent
    call: ai.{generate,stream}Text
    when: {at: 0.tools, is: set}
    unless: &endless {at: 0.stopWhen, is: isLoopFinished}
    name: 0.id
    tools: 0.tools
    messages: 0.messages
    inline:
      - {makes: tool, description: description, schema: [inputSchema, parameters], handler: execute, approval: needsApproval, passes: input}
    options: &options
      instructions: [0.system, 0.instructions]
      model: 0.model
      output_type: [0.output, 0.experimental_output]
      tool_choice: 0.toolChoice
      tool_guard: 0.toolApproval
      turn_limit: {at: [0.stopWhen, 0.maxSteps], default: 1}
  - <<: *call
    call: [ai.ToolLoopAgent, ai.Experimental_Agent, "@ai-sdk/workflow.WorkflowAgent"]
    when: {at: 0, is: set}
    options: {<<: *options, turn_limit: {at: 0.stopWhen, default: 20}}
  - <<: *call
    call: "ai.{{generate,stream}Text,ToolLoopAgent}"
    when: *endless
    unless: {at: 0.tools, is: absent}
    options: {<<: *options, turn_limit: 0.maxSteps}
  - makes: reply
    call: ai.{generate,stream}{Text,Object}
    messages: 0.messages
    options: {instructions: [0.system, 0.instructions]}
  - {makes: reply, call: "ai.{ToolLoopAgent,Experimental_Agent}().{generate,stream}"}
  - makes: model
    call: "ai.{{generate,stream}{Text,Object},ToolLoopAgent,Experimental_Agent}"
    when: {at: [0.temperature, 0.providerOptions.google.safetySettings], is: set}
    name: [0.model, 0.model.0]
    options: {temperature: 0.temperature, safety_settings: 0.providerOptions.google.safetySettings}

  # MCP servers
  - {makes: toolset, call: "{ai,@ai-sdk/mcp}.{,experimental_}createMCPClient", servers: 0.transport}
  - makes: connection
    call: "{ai,@ai-sdk/mcp}/mcp-stdio.{,Experimental_}StdioMCPTransport"
    options: {command: [0.command, 0.args]}

  # Providers' tools. Where the project gives the code that runs one, that code says what it can do.
  - makes: tool
    call: "@ai-sdk/**.tools.{bash_*,localShell,shell,textEditor_*,applyPatch,memory_*,customTool}"
    when: {at: 0.execute, is: set}
    description: 0.description
    handler: 0.execute
    approval: 0.needsApproval
    passes: input
  - makes: tool
    call: "@ai-sdk/**.tools.{bash_*,localShell,shell}"
    when: &bare {at: 0.execute, is: absent}
    approval: 0.needsApproval
    capabilities: shell/execute
    options: {sandbox: {at: 0.environment.type, is: [containerAuto, containerReference]}}
  - {makes: tool, call: "@ai-sdk/**.tools.{textEditor_*,applyPatch}", when: *bare, approval: 0.needsApproval, capabilities: filesystem/mutate}
  - {makes: tool, call: "@ai-sdk/**.tools.memory_*", when: *bare, capabilities: memory/mutate}
  - {makes: tool, call: "@ai-sdk/**.tools.customTool", when: *bare}
  - {makes: tool, call: "@ai-sdk/**.tools.computer{,_*}", approval: 0.needsApproval, capabilities: browser/execute, untrusted: true}
  - {makes: tool, call: "@ai-sdk/**.tools.{codeExecution{,_*},codeInterpreter}", capabilities: code/execute, place: sandbox}
  - makes: tool
    call: "{@ai-sdk/**,ai.gateway}.tools.{web{Search,Fetch}{,_*},webSearchPreview,{google,enterpriseWeb,browser,x,exa,parallel,perplexity,tako}Search,googleMaps,urlContext}"
    capabilities: network/read
    place: sandbox
    untrusted: true
    options: {restriction: [0.allowedDomains, 0.filters.allowedDomains]}
  - {makes: tool, call: "@ai-sdk/**.tools.{fileSearch,vertexRagStore}", capabilities: rag/read, untrusted: true}
  - makes: tool
    call: "@ai-sdk/**.tools.{mcp,mcpServer}"
    capabilities: mcp/execute
    untrusted: true
    options: {approval: {at: 0.requireApproval, is: always}, restriction: 0.allowedTools}
  - {makes: tool, call: "@ai-sdk/**.tools.{imageGeneration,toolSearch*,programmaticToolCalling,advisor_*,viewImage,viewXVideo}"}
