kind: apis
language: javascript
aliases:
  bun: Bun
  child-process-promise: child_process
  promisify-child-process: child_process
  "@lydell/node-pty": node-pty
rows:
  # Always through a shell.
  - call: ["child_process.{exec,execSync}", shelljs.exec, sudo-prompt.exec]
    capability: shell/execute
    sinks: {shell: 0}

  # A program and its arguments. Without arguments, the options come second.
  - call:
      - child_process.{spawn,spawnSync,execFile,execFileSync}
      - cross-spawn{,.spawn,.sync}
      - execa{,.sync,.execa,.execaSync}
      - "{nano-spawn,tinyexec.x,tinyexec.exec,node-pty.spawn,@actions/exec.exec,@actions/exec.getExecOutput}"
    capability: shell/execute
    process: {command: [0, 1], shell: [1.shell, 2.shell], input: [1.input, 2.input]}
  # These split one string on spaces.
  - call: execa.{command,commandSync,execaCommand,execaCommandSync}
    capability: shell/execute
    process: {command: 0, shell: 1.shell, input: 1.input}
  - call: [child_process.fork, execa.execaNode]
    capability: shell/execute
    process: {program: node, command: [0, 1]}
  - call: Bun.spawn{,Sync}
    capability: shell/execute
    process: {command: [0, 0.cmd]}
  - call: [Deno.Command, Deno.run]
    capability: shell/execute
    process: {command: [0, 0.cmd, 1.args]}
  # Template tags. Each command of the template is given as a list of words, since what is put in is quoted.
  - call: ["{execa,zx}.${,.sync}", "zx.${,.sync}()", Bun.$, dax-sh, dax-sh.$]
    capability: shell/execute
    process: {command: 0}
  - call: execa.{execa,execaSync,$}()
    capability: shell/execute
    process: {command: [0, 1], shell: made.0.shell}
  - {call: [process.kill, tree-kill], capability: shell/mutate}

  # The remote shell parses the whole line.
  - call: ["ssh2{,.Client}().{,**.}exec", "node-ssh.NodeSSH().{,connect().}{exec,execCommand}"]
    capability: shell/execute
    sinks: {shell: 0}
  - call: ["ssh2{,.Client}().{,**.}connect", node-ssh.NodeSSH().connect]
    capability: network/read
    sinks: {url: 0.host}

  - call:
      - run-applescript{,.runAppleScript,.runAppleScriptSync}
      - "{applescript.execString,node-osascript.execute,@jxa/run.runJXACode,run-jxa.runJxa}"
      - python-shell.PythonShell.runString
    capability: code/execute
    sinks: {code: 0}
    target: []
  - call: node-powershell.PowerShell{,()}.invoke
    capability: shell/execute
    sinks: {shell: 0}
  - call: "child_process.{spawn,execFile}().stdin.{write,end}"
    process: {command: [made.0, made.1], input: 0}
