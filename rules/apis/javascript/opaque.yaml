kind: apis
language: javascript
# Calls whose result does not repeat their arguments. Any other call without a row is taken to pass them on.
rows:
  - call: ["{pino,winston,bunyan,loglevel,consola}**", "debug{,()}"]
    does: opaque
  - call: ["{dayjs,moment}{,(**,.**}", "{date-fns,luxon}.**", "mime{,-types}.{lookup,getType,extension}"]
    does: opaque
  # A model's reply is new text.
  - call:
      - "{openai,@anthropic-ai/sdk,groq-sdk}{(),.*()}.**.{create,parse,stream,generate}"
      - "@google/{genai,generative-ai}.**.{generateContent,generateContentStream,embedContent}"
      - ai.{generateText,generateObject,streamText,streamObject,embed,embedMany}
      - ollama.{,Ollama().}{chat,generate,embed,embeddings}
      - "@langchain/{openai,anthropic,google-genai,ollama}.**.{invoke,embedQuery,embedDocuments}"
    does: opaque
