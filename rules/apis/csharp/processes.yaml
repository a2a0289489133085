kind: apis
language: csharp
rows:
  - {call: "System.Diagnostics.Process{,StartInfo}", does: opaque}
  # A process that was given no settings holds them itself.
  - {value: System.Diagnostics.Process().StartInfo, returns: self}
  - call: System.Diagnostics.Process.Start
    capability: shell/execute
    process: {command: [0.FileName, 0.0, 0.ArgumentList, 0], words: [0.Arguments, 0.1, 1]}
  - call: System.Diagnostics.Process().Start
    capability: shell/execute
    process:
      command: [self.FileName, self.StartInfo.FileName, self.StartInfo.0, self.ArgumentList, self.StartInfo.ArgumentList]
      words: [self.Arguments, self.StartInfo.Arguments, self.StartInfo.1]
  - call: System.Diagnostics.Process.Start().StandardInput.Write{,Line}{,Async}
    process: {command: [made.0.FileName, made.0.0, made.0.ArgumentList], input: 0}
  - {call: System.Diagnostics.Process.GetProcessById().Kill, capability: shell/mutate}

  - {call: CliWrap.Cli.Wrap, returns: CliWrap.Command()}
  - {call: CliWrap.Command().With*, does: configure}
  - {call: "CliWrap.Command().{ExecuteAsync,ExecuteBufferedAsync,ListenAsync}", capability: shell/execute, process: {command: self.0, words: self.Arguments}}

  - call: System.Management.Automation.PowerShell{.Create,}().{,**.}AddScript
    capability: shell/execute
    sinks: {shell: [0, script]}
  - call: System.Management.Automation.PowerShell{.Create,}().{,**.}AddCommand
    capability: shell/execute
    process: {command: 0}

  # The remote shell parses the whole line.
  - {call: "Renci.SshNet.SshClient().{RunCommand,CreateCommand}", capability: shell/execute, sinks: {shell: [0, commandText]}}
  - {call: "Renci.SshNet.{Ssh,Sftp,Scp}Client", capability: network/read, sinks: {url: [0, host]}}
