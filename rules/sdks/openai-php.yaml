# Function calling on openai-php/client, and on its Laravel facade.
kind: sdk
id: openai
language: php
modules: OpenAI
packages: [openai-php/client, openai-php/laravel]
rows:
  - {makes: tool, shape: true, by_name: true, name: name, description: description, schema: parameters}
  # Chat Completions wraps each description in a map, under `function`.
  - {makes: toolset, shape: true, by_name: true, name: function, schema: function, tools: function}

  # `create` is too common a name to lead discovery to a function, so a wildcard hides it and `chat` leads there.
  - {makes: amendment, call: "OpenAI.{,**.}{chat,responses}", of: made.0}
  - makes: agent
    call: &requests "OpenAI.{,**.}{chat,responses}().create*"
    when: {at: [0.tools, 0.functions], is: set}
    tools: [0.tools, 0.functions]
    options: {model: 0.model, tool_choice: 0.tool_choice, turn_limit: {default: loop}}
  - {makes: reply, call: *requests, messages: [0.messages, 0.input], options: {instructions: 0.instructions}}
  - {makes: model, call: *requests, name: 0.model, options: {temperature: 0.temperature}}
