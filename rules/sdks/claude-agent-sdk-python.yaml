# claude_code_sdk is the package's earlier name.
kind: sdk
id: claude-agent-sdk
language: python
modules: [claude_agent_sdk, claude_code_sdk]
packages: [claude-agent-sdk, claude-code-sdk]
rows:
  - makes: tool
    call: "claude_{agent,code}_sdk.{tool,SdkMcpTool}"
    name: [name, 0]
    description: [description, 1]
    schema: [input_schema, 2]
    handler: [handler, 3]
    passes: [input]
    options:
      read_only: [annotations.readOnlyHint, annotations.read_only_hint]
      destructive: [annotations.destructiveHint, annotations.destructive_hint]
  - {makes: server, call: &server "claude_{agent,code}_sdk.create_sdk_mcp_server", name: [name, 0]}
  - {makes: toolset, call: *server, name: [name, 0], tools: [tools, 2]}

  # `allowed_tools` approves tools in advance. `tools` only limits which of them may be asked for.
  - makes: agent
    call: &options "claude_{agent,code}_sdk{,.types}.Claude{Agent,Code}Options"
    tools: allowed_tools
    asks_for: tools
    denied: disallowed_tools
    default_tools: [Bash, Read, Glob, Grep, Write, Edit, NotebookEdit, WebFetch, WebSearch]
    delegates: agents
    servers: mcp_servers
    options:
      instructions: [system_prompt, append_system_prompt]
      model: model
      output_type: output_format
      session: [resume, session_store]
      turn_limit: [max_turns, max_budget_usd]
      bypass: {at: permission_mode, is: bypassPermissions}
      sandbox: sandbox.enabled
      input_guard: hooks.UserPromptSubmit
      # `can_use_tool` is not here, as it never sees a tool that is approved in advance.
      tool_guard: hooks.PreToolUse
  - makes: tool
    call: *options
    when: {at: permission_mode, is: acceptEdits}
    unless: {at: [tools, disallowed_tools], is: set}
    fixed_name: Edit
    capabilities: filesystem/mutate
    options: &permission {approval: {at: []}, restriction: {at: []}}
  # A subagent's list limits it, and the permissions are those of its parent.
  - makes: agent
    call: "claude_{agent,code}_sdk{,.types}.AgentDefinition"
    asks_for: [tools, 2]
    denied: disallowedTools
    options:
      description: [description, 0]
      instructions: [prompt, 1]
      model: model
      turn_limit: maxTurns
      bypass: {at: permissionMode, is: bypassPermissions}
  - makes: reply
    call:
      - "claude_{agent,code}_sdk.query"
      - "claude_{agent,code}_sdk{,.client}.ClaudeSDKClient().receive_{response,messages}"
  - {makes: guardrail, call: "claude_{agent,code}_sdk{,.types}.HookMatcher", handler: [hooks.0, hooks]}
  - {makes: guardrail, call: *options, when: {at: can_use_tool, is: set}, handler: can_use_tool}
  - {makes: session, call: *options, when: {at: [resume, continue_conversation], is: set}, fixed_name: resume}

  # Built-in tools
  - {makes: tool, named: [Bash, PowerShell, Monitor], capabilities: shell/execute, options: *permission}
  - {makes: tool, named: [Read, Glob, Grep, LS, NotebookRead], capabilities: filesystem/read, options: *permission}
  - {makes: tool, named: [Write, Edit, MultiEdit, NotebookEdit], capabilities: filesystem/mutate, options: *permission}
  - {makes: tool, named: WebFetch, capabilities: network/read, untrusted: true, options: *permission}
  - {makes: tool, named: WebSearch, capabilities: network/read, place: sandbox, untrusted: true, options: *permission}
  - {makes: tool, named: [Agent, Task], capabilities: delegation/execute}
  - {makes: tool, named: [ListMcpResources*, ReadMcpResource*], capabilities: mcp/read, untrusted: true}
  - makes: tool
    named: [AskUserQuestion, BashOutput, EnterPlanMode, ExitPlanMode, KillBash, KillShell, Skill, SlashCommand,
            TaskCreate, TaskGet, TaskList, TaskOutput, TaskStop, TaskUpdate, TodoRead, TodoWrite, ToolSearch]
  # `tools={"type": "preset", ...}` stands for all of them.
  - makes: tool
    named: preset
    fixed_name: claude_code
    capabilities: [shell/execute, filesystem/mutate, network/read]
    untrusted: true
    options: *permission
