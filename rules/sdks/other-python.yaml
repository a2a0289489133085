# Libraries without rows of their own, where a call is named as SDKs name theirs and is given a function.
kind: sdk
id: other
language: python
injected: [Context, ToolContext, RunContext*, ctx, context, tool_context, agent]
rows:
  - {makes: tool, method: [tool, tool_plain], name: [name, 0], description: [description, 1], handler: 0}
  # `from google import genai` names no module of the Gemini client, so its requests are looked for everywhere.
  - {makes: reply, call: "google.genai.Client().{,aio.}models.generate_content{,_stream}"}
