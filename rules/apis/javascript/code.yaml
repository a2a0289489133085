kind: apis
language: javascript
aliases:
  lodash-es: lodash
  lodash/template: lodash.template
  handlebars/runtime: handlebars
rows:
  # Neither `vm` nor vm2 keeps hostile code in, so they are not sandboxes.
  - call:
      - eval
      - vm.{runInContext,runInNewContext,runInThisContext,compileFunction,Script,SourceTextModule}
      - vm2.{VM().run,NodeVM().run,VMScript}
      - "{safe-eval,safer-eval,node-eval}"
    capability: code/execute
    sinks: {code: 0}
    target: []
  # Parameter lists are code as well.
  - call: [Function, AsyncFunction]
    capability: code/execute
    sinks: {code: 0..}
    target: []
  - call: worker_threads.Worker
    sinks: {code: 0}

  # The rest run code only when given hostile text, so they are sinks but not capabilities.
  - call:
      - ejs.{render,compile}
      - pug.{render,compile}
      - handlebars.{,create().}{compile,precompile}
      - nunjucks.{,Environment().,configure().}renderString
      - "{nunjucks.compile,lodash.template,underscore.template,dot.template,eta.Eta().renderString}"
      - node-serialize.unserialize
    sinks: {code: 0}
  - call: [ejs.renderFile, pug.renderFile, pug.compileFile]
    capability: filesystem/read
    sinks: {path: 0}
