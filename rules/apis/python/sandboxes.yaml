kind: apis
language: python
aliases:
  e2b_code_interpreter: e2b
  e2b_desktop: e2b
  daytona_sdk: daytona
rows:
  - call: ["e2b.**.{run_code,exec_cell}", daytona.**.process.code_run, llm_sandbox.*.run]
    capability: code/execute
    place: sandbox
    sinks: {code: [0, code]}
    target: []
  - call: [e2b.**.commands.run, daytona.**.process.exec, llm_sandbox.*.execute_command]
    capability: shell/execute
    place: sandbox
    sinks: {shell: [0, cmd, command]}
  - call: ["modal.Sandbox.create{,.aio}", "modal.Sandbox**.exec{,.aio}"]
    capability: shell/execute
    place: sandbox
    process: {command: 0..}
  - {call: daytona.SessionExecuteRequest, capability: shell/execute, place: sandbox, sinks: {shell: command}}
  - call: ["e2b.**.files.{read,list,exists}", "daytona.**.fs.{download_file,list_files,find_files}"]
    capability: filesystem/read
    place: sandbox
  - call: ["e2b.**.files.{write,make_dir}", "daytona.**.fs.{upload_file,create_folder}"]
    capability: filesystem/write
    place: sandbox
  - call: ["e2b.**.files.{remove,rename}", "daytona.**.fs.{delete_file,move_files}"]
    capability: filesystem/mutate
    place: sandbox

  - call: docker.**.exec_run
    method: exec_run
    capability: shell/execute
    place: sandbox
    process: {command: [0, cmd]}
  - call: docker.**.exec_create
    capability: shell/execute
    place: sandbox
    process: {command: [1, cmd]}
  - call: docker.**.{containers.run,containers.create,create_container}
    capability: container/execute
    place: sandbox
    process: {command: [1, command]}
  - call: ["docker.*.{containers,images,volumes,networks}.{list,get}", "docker.**.{logs,stats,top}"]
    capability: container/read
  - call: ["docker.*.images.{pull,push,build}", "docker.*.{volumes,networks}.create", docker.**.put_archive]
    capability: container/write
  - call: docker.**.{start,stop,restart,kill,pause,unpause,remove,prune}
    capability: container/mutate
