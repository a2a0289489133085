kind: apis
language: php
rows:
  - call:
      - "{eval,unserialize}"
      - "{,Illuminate.Support.Facades.}Blade.render"
      - "{Twig.Environment().createTemplate,Psy.Shell().execute,Psy.Shell().addInput}"
      - Symfony.Component.ExpressionLanguage.ExpressionLanguage().evaluate
      - V8Js().executeString
    capability: code/execute
    sinks: {code: 0}
  - {call: unserialize.restricted, does: from-json, operands: 0}
  - {call: create_function, capability: code/execute, sinks: {code: [1, 0]}}
  # `require` too.
  - {call: include, capability: filesystem/read, sinks: {path: 0}}
