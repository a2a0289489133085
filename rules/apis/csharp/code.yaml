kind: apis
language: csharp
rows:
  - call:
      - Microsoft.CodeAnalysis.CSharp.Scripting.CSharpScript.{EvaluateAsync,RunAsync,Create,RunAsync().ContinueWithAsync}
      - "{Jint.Engine,Microsoft.ClearScript.V8.V8ScriptEngine}().{Evaluate,Execute}"
      - "{NLua.Lua(),MoonSharp.Interpreter.Script()}.DoString"
      - Python.Runtime.PythonEngine.{Exec,Eval,RunSimpleString}
      - IronPython.Hosting.Python.CreateEngine().{Execute,CreateScriptSourceFromString}
      - DynamicExpresso.Interpreter().Eval
    capability: code/execute
    sinks: {code: [0, code]}
    target: []
  # Razor templates are C#.
  - call: RazorLight.{RazorLightEngine,RazorLightEngineBuilder**}().CompileRenderStringAsync
    capability: code/execute
    sinks: {code: [1, content]}
    target: []
  - {call: Scriban.Template.Parse, sinks: {code: 0}}
  - call: [System.Runtime.Serialization.Formatters.Binary.BinaryFormatter().Deserialize, "System.Windows.Markup.XamlReader.{Parse,Load}"]
    sinks: {code: 0}
  - {call: "System.Reflection.Assembly.Load{From,File}", capability: code/execute, sinks: {path: 0}}
