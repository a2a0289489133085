kind: apis
language: python
aliases:
  jinja2.environment: jinja2
  _pickle: pickle
  cPickle: pickle
rows:
  - call: [eval, exec]
    capability: code/execute
    sinks: {code: [0, source]}
    target: []
  - call: compile
    does: same
    operands: [0, source]
  - call:
      - runpy.{run_path,run_module}
      - code.{InteractiveInterpreter,InteractiveConsole}().{runsource,runcode,push}
      - IPython.**.{run_cell,run_cell_async}
      - jupyter_client.**.{execute,execute_interactive}
      - timeit.{timeit,repeat}
      - "{cProfile,profile,pdb}.{run,runctx}"
      - js2py.eval_js
      - execjs.{eval,exec_,compile}
      - applescript.{run,AppleScript}
    capability: code/execute
    sinks: {code: [0, path_name, mod_name, source, code, raw_cell, stmt]}
    target: []
  - call:
      - langchain*.**.{PythonREPL,PythonREPLTool,PythonAstREPLTool}().{run,arun,invoke,ainvoke}
    capability: code/execute
    sinks: {code: [0, 0.query, command, tool_input, input]}
    target: []
  - call: langchain*.**.{ShellTool,BashProcess}().{run,arun,invoke,ainvoke}
    capability: shell/execute
    sinks: {shell: [0, 0.commands, commands]}
  - call: [importlib.util.spec_from_file_location, importlib.machinery.SourceFileLoader]
    capability: code/execute
    sinks: {code: [1, location, path]}
  - call: ["ctypes.{CDLL,WinDLL,cdll.LoadLibrary}", pydoc.locate, pkgutil.resolve_name]
    sinks: {code: [0, name, path]}

  # The rest run code only when given hostile text, so they are sinks but not capabilities.
  - call:
      - sympy.{sympify,parse_expr,parsing.parse_expr,parsing.sympy_parser.parse_expr,core.sympify.sympify}
      # These evaluate a text that they are given in place of an expression.
      - sympy.{S,N,solve,simplify,nsimplify,expand,factor,diff,integrate,limit,series}
      - numexpr.evaluate
      - pandas.{eval,**.eval,**.query}
    sinks: {code: [0, expr, ex, s, a]}
  - {call: "sympy.{Symbol,symbols,Function,Rational,Integer,Float,parsing.latex.parse_latex}", does: opaque}

  # Object loaders.
  - call:
      - "{pickle,dill,cloudpickle,marshal}.{load,loads}"
      - "{pickle,dill}.Unpickler"
      - jsonpickle.{decode,loads}
      - yaml.unsafe_load{,_all}
    sinks: {code: [0, file, data, string, stream]}
  - call: yaml.load{,_all}
    sinks: {code: [0, stream]}
    safe_when:
      at: [1, Loader]
      is: [SafeLoader, CSafeLoader, BaseLoader, CBaseLoader, FullLoader, CFullLoader]

  # Template engines. Jinja's sandboxed environment has another path, so it does not match.
  - call:
      - jinja2.{,nativetypes.Native}Template
      - jinja2.{,nativetypes.Native}Environment().{from_string,compile_expression}
      - "{mako.template,tornado.template,django.template}.Template"
      - flask.{render_template_string,stream_template_string}
    sinks: {code: [0, source, text, template_string]}
