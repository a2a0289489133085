# The client describes plain functions to the model, and leaves calling them to the project.
kind: sdk
id: ollama
language: python
modules: ollama
rows:
  - {makes: tool, shape: true, by_name: true, name: name, description: description, schema: parameters}
  - makes: agent
    call: &requests "ollama.{,Client().,AsyncClient().}{chat,generate}"
    when: {at: tools, is: set}
    tools: tools
    plain_functions: true
    options: {model: [model, 0], turn_limit: {default: loop}}
  - {makes: reply, call: *requests, messages: [messages, 1], options: {instructions: system}}
  - {makes: model, call: *requests, name: [model, 0], options: {temperature: options.temperature}}
