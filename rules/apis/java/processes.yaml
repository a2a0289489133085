kind: apis
language: java
rows:
  - {call: java.lang.ProcessBuilder, capability: shell/execute, process: {command: 0..}}
  - {call: java.lang.ProcessBuilder().command, capability: shell/execute, process: {command: 0..}, returns: self}
  - call: java.lang.ProcessBuilder().{directory,inheritIO,redirectErrorStream,redirectInput,redirectOutput,redirectError}
    returns: self
  # The lowering splits a command that is given as one text, as the runtime does.
  - {call: "java.lang.Runtime{.getRuntime,}().exec", capability: shell/execute, process: {command: 0}}
  - {call: "java.lang.ProcessHandle.**.destroy{,Forcibly}", capability: shell/mutate}

  - {call: org.apache.commons.exec.CommandLine, does: gather, returns: org.apache.commons.exec.CommandLine()}
  - {call: org.apache.commons.exec.CommandLine.parse, does: split, operands: 0, returns: org.apache.commons.exec.CommandLine()}
  - {call: org.apache.commons.exec.CommandLine().addArgument, does: append, operands: [self, 0], returns: self}
  - {call: org.apache.commons.exec.CommandLine().addArguments, does: extend, operands: [self, 0], returns: self}
  - {call: "org.apache.commons.exec.{Default,}Executor{,.builder}().execute", capability: shell/execute, process: {command: 0}}
  - {call: "org.zeroturnaround.exec.ProcessExecutor{,().command,().**.command}", capability: shell/execute, process: {command: 0..}}
  - {call: "cn.hutool.core.util.RuntimeUtil.exec{,ForStr,ForLines}", capability: shell/execute, process: {command: 0..}}

  # The remote shell parses the whole line.
  - call:
      - com.jcraft.jsch.{ChannelExec(),**}.setCommand
      - net.schmizz.sshj.**.exec
      - org.apache.sshd.client.**.{createExecChannel,executeRemoteCommand}
    capability: shell/execute
    sinks: {shell: 0}
