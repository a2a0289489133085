kind: apis
language: php
aliases:
  Illuminate.Support.Facades.Process: Process
  Illuminate.Support.Facades.Artisan: Artisan
rows:
  # Always through a shell.
  - call:
      - "{exec,shell_exec,system,passthru,popen,proc_open}"
      - Symfony.Component.Process.Process.fromShellCommandline
      - React.ChildProcess.Process
      - "phpseclib{,3}.Net.SSH2().exec"
      - Spatie.Ssh.Ssh.**.execute
    capability: shell/execute
    sinks: {shell: [0, command]}
  - {call: ssh2_exec, capability: shell/execute, sinks: {shell: 1}}
  # A text goes through a shell, and the parser marks the call that is given a list.
  - {call: "Process{.,.**.}{run,start}", capability: shell/execute, sinks: {shell: [0, command]}}

  # A program and its arguments.
  - call: [proc_open.list, Symfony.Component.Process.Process, "Process{.,.**.}{run,start}.list"]
    capability: shell/execute
    process: {command: [0, command], input: input}
  - {call: pcntl_exec, capability: shell/execute, process: {command: [0, 1]}}
  - {call: "Artisan.{call,queue}", capability: shell/execute, sinks: {argument: 0}}
  - {call: [posix_kill, proc_terminate], capability: shell/mutate}
