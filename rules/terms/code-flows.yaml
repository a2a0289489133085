# Names that tell where input comes from and goes, beyond the rows in rules/apis.
# An entry holds names, split by spaces. In one, `*` matches within a step of a library path and `**` matches anything.
kind: terms
terms:
  # Attributes of a function that answers web requests, and the names that say so by themselves.
  route-attributes: HttpGetAttribute HttpPostAttribute HttpPutAttribute GetMapping PostMapping PutMapping
  route-functions: POST GET
  # Text in front of a parameter which binds it to the request, or else to something other.
  request-bindings:
    - "[FromBody [FromQuery [FromForm [FromRoute [FromHeader @RequestBody @RequestParam @RequestHeader @PathVariable"
  other-bindings: "[From"
  # Calls, in lower case, that may run text, so that a model's reply is followed towards them. The second list is not
  # used for Python and JavaScript.
  running-calls: exec** query** command commandcontext
  process-builder-calls: start arg
  # Parts of the name, in lower case, of a call that sends a statement on, and of one that only looks at it.
  statement-senders: query exec sql post request
  statement-readers: parse format valid
  # Members of a model's reply that hold only numbers.
  reply-number-members: embedding embeddings
  # Calls that write to standard output, as they are written.
  printing-calls: print println echo console.log console.info fmt.Print* Console.Write* out.print*
  # Options that show a program without a row to be a shell, and those that have an interpreter run a module.
  shell-script-options: "-c -lc"
  module-options: "-m"
  # A shell's own commands whose options do no harm.
  harmless-builtins: cd
