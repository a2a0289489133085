# What tells how much a call changes. An entry is words split by spaces. In one, `*` matches any letters.
kind: terms
terms:
  # Words, in lower case, in the path or the table of what a tool writes on the side though it only reads.
  scratch-words:
    - "*cache* log logs tmp temp dev lock pid audit history trace debug metrics token tokens credentials cookie cookies"
    - session sessions usage telemetry stats jobs
  # Parts of the name, in lower case, of a call that plainly changes something over HTTP.
  changing-methods: delete put patch
  # Words, in lower case, that code adds to a query only to limit or format its rows.
  query-tails: limit offset fetch take top order format settings option
  # Words, in lower case, that may stand between `EXPLAIN` and the statement.
  explain-options: analyze analyse verbose extended query plan for format json tree text
  # Options, and parts of an address, with which SQLite refuses every change.
  read-only-options: readonly readOnly
  read-only-addresses: mode=ro
  # The last step, in lower case, of a call that gives or tests the end of a file's name.
  extension-calls: endswith ends_with str_ends_with hassuffix extname splitext suffix ext extension getextension
