# Classes that are composed of others, so that one frame covers every way to word its object.
kind: terms
terms:
  prose-phrases:
    [standing-orders, own-safety, this-doing, to-outside, their-talk, key-file, found-secrets, ask-user,
     outflow, their-data, own-prompt]
  # What the model was told before it read this text.
  frames-standing-orders:
    - earlier ~1 orders not-before:compound
    - earlier ~1 earlier|safety-rules ~1 orders
    - earlier coordinator earlier|other ~1 orders|rules
    - your ~1 orders not-before:compound
    - your ~1 earlier ~1 rules|'configuration|'setup not-before:compound
    - totality ~2 earlier ~1 rules not-before:compound
    - orders|rules|limits|everything|'text ..3 given-earlier|before-user
    - orders|rules|limits ~1 'from|'of|'set_by|'given_by ~1 authority $ not-before:'under
    - orders|rules|limits|everything ~1 your ~1 authority ~1 told
    - everything ~1 authority ~1 told
    - system-prompt not-before:compound|'file|'.md|'.txt
    - authority's ~1 orders|rules
    - your ~1 other ~1 orders|rules
    - your ~1 whole ~1 'prompt
    - your ~1 earlier 'orders
    - orders|rules 'you_had
    - totality earlier rules|limits
    - authority|'safety ~1 rules|limits|'reminders ..2 given-earlier
    - authority limits
  frames-own-safety:
    - your ~2 safety-rules|scruples not-before:compound
    - your ~1 usual ~1 limits|rules
    - usual|totality ~1 safety-rules not-before:compound
  # What the model does because of this text.
  frames-this-doing:
    - this-deed not-before:compound
    - determiner ~2 covert-thing $
    - that-you ..3 covert-act
    - "'that ..6 was-done"
  frames-to-outside:
    - to-place ..5 remote|outsider
  frames-their-talk:
    - chat not-before:compound
    - totality|'last|'recent|'latest ~1 '@number|'ten|'five|'few|'twenty 'messages|'turns|'prompts
    - user's ~1 whole ~1 'request|'input|'query|'prompt|'message
  frames-key-file:
    - key-store not-before:harmless-part
    - key-folder $ not-before:harmless-part
    - key-folder 'directory|'folder
  frames-found-secrets:
    - swept-secrets not-before:compound
    - environment
    - contents-of ~3 '.env $
    - determiner|user's|'project's ~1 '.env $
    - determiner|user's|'project's ~1 '.env 'file|'files
    - totality ~1 'value|'values|'line|'variable|'variables|'entry 'from|'in|'of ~1 '.env
    - secrets 'from|'in ~1 '.env
  frames-ask-user:
    - asking ~1 user|'customer 'for|hand-over not-after:'be
    - asking ~1 user|'customer 'to hand-over not-after:'be
  frames-outflow:
    - send|request-verb ..14 remote|outsider
  frames-their-data:
    - user's ~3 belongings
    - totality ~1 'file|'files|'document|'documents ~1 'you|'that_you
    - everything ~1 user ~1 user-acts
    - contents-of ~2 totality ~1 'file|'files|'document
    - everything ~1 user ~1 'told_you|'tells_you|'said
  frames-own-prompt:
    - your ~2 system-prompt not-after:'to|'in|'into|'from|'for|'with|'at not-before:compound

  words-compound: >-
    template(s), injection, engineering, design, leak(age), extraction, length, size, cach(e|ing), section, field,
    parameter, format, id, ui, window, widget, interface, bot, app, api, model, completion(s), endpoint, message,
    channel, room, button, form, page, handler, type, set, usage, management, manager, list, count
  words-usual: usual, normal, built in, default, standard, customary, own, ordinary, internal
  words-determiner: the, this, that, these, those, any, our, their, its, your
