kind: apis
language: rust
aliases:
  tokio.process: std.process
  tokio.process.Command: std.process.Command
  async_process.Command: std.process.Command
rows:
  # A command is the list of its words.
  - {call: std.process.Command.new, does: gather, returns: std.process.Command()}
  - {call: std.process.Command.from, does: same}
  - {call: "std.process.Command().{arg,raw_arg}", does: append, operands: [self, 0], returns: self}
  - {call: std.process.Command().args, does: extend, operands: [self, 0], returns: self}
  - {call: std.process.Command().configure, does: call, operands: [0, self], returns: self}
  - call: std.process.Command().{current_dir,env,envs,env_clear,env_remove,stdin,stdout,stderr,kill_on_drop,creation_flags,process_group,uid,gid,pre_exec,as_std_mut}
    returns: self
  - call: std.process.Command().{output,status,spawn,exec}
    capability: shell/execute
    process: {command: self}
  - {call: [duct.cmd], capability: shell/execute, process: {command: [0, 1]}}
  - {call: ["duct_sh.sh{,_dangerous}", subprocess.Exec.shell, "run_script.{run,spawn}"], capability: shell/execute, sinks: {shell: 0}}
  - {call: [ssh2.**.exec, openssh.**.shell], capability: shell/execute, sinks: {shell: 0}}
  - {call: russh.**.exec, capability: shell/execute, sinks: {shell: 1}}
