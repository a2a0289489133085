kind: apis
language: go
rows:
  - {call: [os/exec.Command, golang.org/x/sys/execabs.Command], capability: shell/execute, process: {command: 0..}, returns: os/exec.Cmd()}
  - {call: [os/exec.CommandContext, golang.org/x/sys/execabs.CommandContext], capability: shell/execute, process: {command: 1..}, returns: os/exec.Cmd()}
  # The lowering turns `command.Stdin = reader` into a call, and the pipe stands for its command.
  - {call: os/exec.Cmd().StdinPipe, returns: self}
  - {call: "os/exec.Cmd().{Stdin,Write,WriteString}", process: {command: made.0.., input: 0}}
  - {call: [os.StartProcess, "syscall.{Exec,ForkExec}"], capability: shell/execute, process: {command: 1}}
  - {call: os/exec.LookPath, does: same}
  - {call: github.com/bitfield/script.Exec, capability: shell/execute, sinks: {shell: 0}}
  - {call: "mvdan.cc/sh/syntax.{NewParser,Parser}().{Parse,Document}", does: to-text, operands: 0}
  - {call: mvdan.cc/sh/interp.New().Run, capability: shell/execute, sinks: {shell: 1}}
  - call: golang.org/x/crypto/ssh.{Session(),**.NewSession()}.{Run,Start,Output,CombinedOutput}
    capability: shell/execute
    sinks: {shell: 0}
  - {call: [syscall.Kill, "os.{FindProcess,Process}().{Kill,Signal}"], capability: shell/mutate, target: []}
