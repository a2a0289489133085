# What the language's own functions do to values.
kind: apis
language: csharp
rows:
  - {call: System.IO.Path.Combine, does: join-path}
  - {call: System.IO.Path.GetFullPath, does: resolve-path}
  - {method: StartsWith, does: starts-with}
  - {call: "System.IO.File.ReadAllText{,Async}", capability: filesystem/read, sinks: {path: 0}}
  - {call: "System.Net.Http.HttpClient().GetStringAsync", capability: network/read, sinks: {url: 0}}
