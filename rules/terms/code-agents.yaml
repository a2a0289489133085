# Names that many SDKs share, beyond the rows in rules/sdks.
# An entry holds names, split by spaces. In one, `*` matches within a step of a library path and `**` matches anything.
kind: terms
terms:
  # Calls that give a map of tools whose keys are not known.
  tool-maps: "**.tools() **Tools()"
  # A project's own classes that are tools.
  tool-classes: "**Tool **ToolBase **ToolSpec **ToolHandler **ToolDefinition"
  # A library's classes that only describe a tool.
  description-classes: "**Param **Declaration **Schema"
  # What handlers are called when they are only a key of the tool's options.
  handler-keys: execute func handler run __call__ __invoke
  # The parameter that holds all of a tool's arguments, alone or after a prefix. No patterns.
  input-parameters: args arguments input inputs params parameters
  # Where a listed tool says that it only reads. No patterns.
  read-only-hints: readOnlyHint read_only_hint read_only
  # The members of a model's reply that hold the name of the tool it calls, and the arguments. No patterns.
  reply-name-members: name Name FunctionName
  reply-input-members: arguments args input Arguments Args Input FunctionArguments
  # Variables that hold what a model said, and do not name who said it.
  result-variables: completion message msg opts options output r reply res resp response result stream text
  # Calls, in lower case, that only show, format or time what a callback is given.
  reporting-calls:
    - print println printf pprint log info infof debug debugf warn warning error exception trace getlogger open write
    - flush dumps stringify format sprintf str repr string tostring len dict list join get getattr keys items name
    - append push time now utcnow date isoformat strftime toisostring perf_counter monotonic empty
  # Classes that hold `hooks` and a `matcher`, and those that only watch a tool's calls.
  hook-matchers: HookMatcher
  watching-hooks: "**Logging**"
  # Parts of a file's text, in lower case, which show that its server may authenticate.
  authentication-words: authoriz authentic bearer oauth jwt x-api-key middleware auth( auth=
  # Graphs whose nodes share a state, and the settings of a node's result that change it, as in `Command(update=...)`.
  state-graphs: "**Graph"
  state-updates: update
