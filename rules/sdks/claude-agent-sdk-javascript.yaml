kind: sdk
id: claude-agent-sdk
language: javascript
modules: ["@anthropic-ai/claude-agent-sdk", "@anthropic-ai/claude-code"]
packages: "@anthropic-ai/claude-agent-sdk"
rows:
  - makes: tool
    call: "@anthropic-ai/claude-{agent-sdk,code}.tool"
    name: 0
    description: 1
    schema: 2
    handler: 3
    passes: input
    options: {read_only: 4.annotations.readOnlyHint, destructive: 4.annotations.destructiveHint}
  - {makes: server, call: "@anthropic-ai/claude-{agent-sdk,code}.createSdkMcpServer", name: 0.name}
  - {makes: toolset, call: "@anthropic-ai/claude-{agent-sdk,code}.createSdkMcpServer", tools: 0.tools}

  # `allowedTools` only approves in advance, and `tools` only limits what can be asked for.
  - makes: agent
    call: "@anthropic-ai/claude-{agent-sdk,code}.query"
    tools: 0.options.allowedTools
    asks_for: 0.options.tools
    denied: 0.options.disallowedTools
    default_tools: &built_in [Bash, Read, Write, Edit, WebFetch, WebSearch]
    servers: 0.options.mcpServers
    delegates: 0.options.agents
    inline:
      - makes: agent
        description: description
        asks_for: tools
        denied: disallowedTools
        options: {description: description, instructions: prompt, model: model, turn_limit: maxTurns}
    options:
      instructions: [0.options.systemPrompt, 0.options.customSystemPrompt, 0.options.appendSystemPrompt]
      model: 0.options.model
      output_type: 0.options.outputFormat
      session: 0.options.resume
      turn_limit: [0.options.maxTurns, 0.options.maxBudgetUsd]
      bypass: {at: 0.options.permissionMode, is: bypassPermissions}
      sandbox: 0.options.sandbox.enabled
      input_guard: 0.options.hooks.UserPromptSubmit
      # `canUseTool` is not asked about tools that are approved in advance.
      tool_guard: 0.options.hooks.PreToolUse
  - makes: agent
    call: "@anthropic-ai/claude-agent-sdk.unstable_v2_createSession"
    tools: 0.allowedTools
    denied: 0.disallowedTools
    default_tools: *built_in
    options: {model: 0.model, bypass: {at: 0.permissionMode, is: bypassPermissions}, tool_guard: 0.hooks.PreToolUse}
  - {makes: reply, call: "@anthropic-ai/claude-{agent-sdk,code}.{query,unstable_v2_prompt}"}
  - makes: guardrail
    call: &query "@anthropic-ai/claude-{agent-sdk,code}.query"
    when: {at: 0.options.hooks, is: set}
    steps: [0.options.hooks.PreToolUse, 0.options.hooks.PostToolUse, 0.options.hooks.UserPromptSubmit, 0.options.hooks.PermissionRequest]
    inline: {makes: guardrail, handler: hooks}
  - {makes: guardrail, call: *query, when: {at: 0.options.canUseTool, is: function}, handler: 0.options.canUseTool}
  - {makes: session, call: *query, when: {at: [0.options.resume, 0.options.continue], is: set}, fixed_name: resume}

  # Built-in tools
  - {makes: tool, named: [Bash, PowerShell, Monitor], capabilities: shell/execute, options: &narrowed {approval: false, restriction: scope}}
  - {makes: tool, named: [Read, Glob, Grep, LS, NotebookRead], capabilities: filesystem/read}
  - {makes: tool, named: [Write, Edit, MultiEdit, NotebookEdit], capabilities: filesystem/mutate, options: *narrowed}
  - {makes: tool, named: WebFetch, capabilities: network/read, untrusted: true, options: *narrowed}
  - {makes: tool, named: WebSearch, capabilities: network/read, place: sandbox, untrusted: true}
  - {makes: tool, named: [Agent, Task], capabilities: delegation/execute}
  - makes: tool
    named: [AskUserQuestion, BashOutput, EnterPlanMode, ExitPlanMode, KillBash, KillShell, Skill, SlashCommand, TaskOutput, TodoWrite, ToolSearch]
