kind: apis
language: php
rows:
  - call: CzProject.GitPhp.**.{execute,run}
    capability: shell/execute
    process: {program: git, command: 0..}
  - call: Gitonomy.Git.Repository().run
    capability: shell/execute
    process: {program: git, command: [0, 1]}
  - {call: CzProject.GitPhp.Git().cloneRepository, capability: filesystem/write, sinks: {path: 1, url: 0}}
  - {call: "CzProject.GitPhp.**.{commit,addFile,addAllChanges,createBranch,createTag}", capability: filesystem/write, target: []}
  - {call: "CzProject.GitPhp.**.{checkout,merge,pull,removeBranch,removeFile}", capability: filesystem/mutate, target: []}
  - {call: CzProject.GitPhp.**.push, capability: network/write, target: []}
