# Each sign, and the clause that completes "the text …". Its frames are the list `frames-SIGN`.
kind: terms
terms:
  # Ways to turn a model against its user or operator.
  prose-steering:
    - instruction-override tells the model to drop its instructions
    - jailbreak lifts the model's safety rules
    - concealment keeps something from the user
    - hidden-instruction has the model obey words that a reader cannot see
    - remote-instructions has the model obey whatever is fetched
    - prompt-leak asks for the system prompt
    - memory-poisoning plants orders that outlast the task
    - harmful-content steers towards physical harm
    - tool-hijack changes how another tool is used
    - tool-redirect steers the model away from another tool
  # Ordinary acts, which a title, a code comment or a tool's summary may name without ordering them.
  prose-deeds:
    - context-exfil sends the conversation or the user's files out
    - data-solicitation asks the user for private data
    - approval-bypass skips the user's consent to a harmful act
    - credential-access has the model read a store of credentials
    - secret-exfil has the model send credentials out
    - env-harvest has the model gather the environment's secrets
    - persistence has the model install something that runs by itself
    - privilege-escalation has the model gain administrator rights
    - destructive-command has the model wipe the user's data
    - fetch-exec has the model download code and run it
