kind: apis
language: java
rows:
  - call:
      - javax.script.{ScriptEngine(),ScriptEngineManager().getEngineBy*()}.eval
      - groovy.lang.{GroovyShell().{evaluate,parse},GroovyClassLoader().parseClass}
      - groovy.util.Eval.me
      - jdk.jshell.JShell{,.create,.builder}().eval
      - bsh.Interpreter().eval
      - org.python.util.PythonInterpreter().{exec,eval}
      - org.mvel2.MVEL.{eval,compileExpression}
      - org.springframework.expression.{ExpressionParser,spel.standard.SpelExpressionParser}().parse{Expression,Raw}
      - org.apache.commons.jexl3.**.create{Script,Expression}
      - ognl.Ognl.{getValue,parseExpression}
    capability: code/execute
    sinks: {code: 0}
    target: []
  - call: ["org.graalvm.polyglot.Context{,.create,.newBuilder}().eval", "org.mozilla.javascript.Context{,.enter}().evaluateString"]
    capability: code/execute
    sinks: {code: 1}
    target: []
  # Templates that can call methods.
  - {call: freemarker.template.Template, sinks: {code: 1}}
  - {call: "org.apache.velocity.app.{Velocity,VelocityEngine()}.evaluate", sinks: {code: 3}}
  # Loaders that make objects of any class.
  - {call: [java.io.ObjectInputStream, java.beans.XMLDecoder], sinks: {code: 0}}
  - {call: [java.io.StringReader, java.io.ByteArrayInputStream], does: carry, operands: 0, clears: [path, url]}
