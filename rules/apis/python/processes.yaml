kind: apis
language: python
aliases:
  asyncio.subprocess: asyncio
  invoke.context: invoke
  fabric.connection: fabric
  paramiko.client: paramiko
rows:
  # Always through a shell.
  - call: ["os.{system,popen}", "subprocess.{getoutput,getstatusoutput}", asyncio.create_subprocess_shell]
    capability: shell/execute
    sinks: {shell: [0, command, cmd]}
  - call: ["invoke.{run,sudo}", "invoke.Context().{run,sudo}", delegator.run]
    capability: shell/execute
    sinks: {shell: [0, command]}
  - call: asyncio.*.subprocess_shell
    capability: shell/execute
    sinks: {shell: [1, cmd]}
  - call: pexpect.{replwrap.bash().run_command,pxssh.pxssh().sendline}
    capability: shell/execute
    sinks: {shell: [0, command, s]}

  # A program and its arguments.
  - call: subprocess.{run,call,check_call,check_output,Popen}
    capability: shell/execute
    process: {command: [0, args], shell: shell, input: input}
  - call: [psutil.Popen, "trio.{run_process,lowlevel.open_process}"]
    capability: shell/execute
    process: {command: [0, args, command], shell: shell, input: stdin}
  - call: asyncio.create_subprocess_exec
    capability: shell/execute
    process: {command: [0.., program]}
  - call: asyncio.*.subprocess_exec
    capability: shell/execute
    process: {command: 1..}
  # A string, unlike a list, goes through a shell here; a row cannot tell them apart.
  - call: anyio.{run_process,open_process}
    capability: shell/execute
    process: {command: [0, command], input: input}
  - call: ["pexpect.{spawn,spawnu,run,runu}", pexpect.popen_spawn.PopenSpawn, pty.spawn, "ptyprocess.*.spawn"]
    capability: shell/execute
    process: {command: [0, command, 1, args]}
  - call: os.startfile
    capability: shell/execute
    process: {command: [0, path]}

  # These take the program twice: as a file, and as the first of its arguments.
  - call: os.{execv,execve,execvp,execvpe,posix_spawn,posix_spawnp}
    capability: shell/execute
    process: {command: [1, args, argv]}
    sinks: {argument: 0}
  - call: os.execl{,e,p,pe}
    capability: shell/execute
    process: {command: [0, 2..]}
  - call: os.spawnv{,e,p,pe}
    capability: shell/execute
    process: {command: [2, args]}
    sinks: {argument: 1}
  - call: os.spawnl{,e,p,pe}
    capability: shell/execute
    process: {command: [1, 3..]}

  - call: sh.*
    capability: shell/execute
    process: {program: "{method}", command: 0.., input: _in}
  - call: sh.git.*
    capability: shell/execute
    process: {program: "git {method}", command: 0..}
  - call: sh.Command
    capability: shell/execute
    process: {command: [0, path]}
  - call: sh.Command()
    capability: shell/execute
    process: {command: [made.0, 0..], input: _in}

  - call: ["os.{kill,killpg}", "psutil.{Process,process_iter}().{kill,terminate,suspend,send_signal}"]
    capability: shell/mutate

  # The remote shell parses the whole line.
  - call:
      - paramiko.**.exec_command
      - asyncssh.**.{run,create_process}
      - fabric.{Connection,SerialGroup,ThreadingGroup}().{run,sudo,local}
      - netmiko.*.{send_command,send_command_timing,send_config_set}
    capability: shell/execute
    sinks: {shell: [0, command, command_string, config_commands]}
  - call: winrm.Session().{run_cmd,run_ps}
    capability: shell/execute
    sinks: {shell: [0, command, script]}
  - call: [paramiko.SSHClient().connect, asyncssh.connect, fabric.Connection]
    capability: network/read
    sinks: {url: [0, hostname, host]}
  - call:
      - paramiko.**.{open_sftp(),from_transport()}.put
      - paramiko.SFTPClient().put
      - fabric.Connection().put
    capability: network/write
    sinks: {path: [0, localpath, local]}
    target: []
  - call:
      - paramiko.**.{open_sftp(),from_transport()}.get
      - paramiko.SFTPClient().get
      - fabric.Connection().get
    capability: filesystem/write
    sinks: {path: [1, localpath, local]}
  - call: "subprocess.Popen().{communicate,stdin.write}"
    process: {command: [made.0, made.args], input: [0, input]}
  - call: "asyncio.{,subprocess.}create_subprocess_{exec,shell}().{communicate,stdin.write}"
    process: {command: made.0.., input: [0, input]}
