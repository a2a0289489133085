kind: apis
language: go
aliases:
  io/ioutil: os
rows:
  - call: ["os.{Open,ReadFile,ReadDir,Readlink,Chdir,DirFS,OpenRoot}", "path/filepath.{Walk,WalkDir,Glob}", archive/zip.OpenReader]
    capability: filesystem/read
    sinks: {path: 0}
  # These reveal too little to be sinks, and guards use them.
  - {call: "os.{Stat,Lstat}", capability: filesystem/read, target: 0}
  - {call: "os.{Create,Mkdir,MkdirAll,CopyFS}", capability: filesystem/write, sinks: {path: 0}}
  - {call: os.WriteFile, capability: filesystem/write, sinks: {path: 0}, content: 1}
  # Reading has `Open`, so flags nearly always ask to write.
  - {call: os.OpenFile, capability: filesystem/write, sinks: {path: 0}}
  - {call: "os.{CreateTemp,MkdirTemp,TempFile}", capability: filesystem/write, target: 0}
  - {call: "os.{Remove,RemoveAll,Truncate,Chmod,Chown,Chtimes}", capability: filesystem/mutate, sinks: {path: 0}}
  - {call: os.Rename, capability: filesystem/mutate, sinks: {path: [0, 1]}}
  - {call: "os.{Link,Symlink}", capability: filesystem/write, sinks: {path: [0, 1]}}

  # A root refuses names that leave it.
  - {call: ["os.{OpenRoot,Root}().{Open,ReadFile,Stat}", os.OpenInRoot], capability: filesystem/read, target: last}
  - {call: "os.{OpenRoot,Root}().{Create,OpenFile,WriteFile,Mkdir,MkdirAll}", capability: filesystem/write, target: 0}
  - {call: "os.{OpenRoot,Root}().{Remove,RemoveAll,Rename}", capability: filesystem/mutate, target: 0}
  - {call: "github.com/spf13/afero.{ReadFile,ReadDir,Walk}", capability: filesystem/read, target: 1}
  - {call: github.com/spf13/afero.WriteFile, capability: filesystem/write, target: 1}

  # The Agent Client Protocol has the user's editor read and write.
  - call: github.com/coder/acp-go-sdk.{,New}AgentSideConnection().ReadTextFile
    capability: filesystem/read
    sinks: {path: 1.Path}
  - call: github.com/coder/acp-go-sdk.{,New}AgentSideConnection().WriteTextFile
    capability: filesystem/write
    sinks: {path: 1.Path}
    content: 1.Content
