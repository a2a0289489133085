kind: sdk
id: ollama
language: javascript
modules: ollama
rows:
  - {makes: tool, shape: true, by_name: true, name: name, description: description, schema: parameters}
  - makes: agent
    call: &requests "ollama{,/browser}.{,Ollama().}{chat,generate}"
    when: {at: 0.tools, is: set}
    tools: 0.tools
    options: {model: 0.model, turn_limit: {default: loop}}
  - {makes: reply, call: *requests, messages: 0.messages, options: {instructions: 0.system}}
  - {makes: model, call: *requests, name: 0.model, options: {temperature: 0.options.temperature}}
