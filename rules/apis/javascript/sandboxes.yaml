kind: apis
language: javascript
aliases:
  "@e2b/code-interpreter": e2b
  "@e2b/desktop": e2b
  "@daytonaio/sdk": daytona
rows:
  - call:
      - e2b.**.{runCode,execCell}
      - daytona.**.process.codeRun
      - isolated-vm.**.{eval,evalSync,evalClosure,compileScript,compileScriptSync}
      - quickjs-emscripten.**.evalCode
    capability: code/execute
    place: sandbox
    sinks: {code: 0}
    target: []
  # Pyodide's Python can reach the JavaScript around it.
  - call: pyodide.**.runPython{,Async}
    capability: code/execute
    sinks: {code: 0}
    target: []
  - call: [e2b.**.commands.run, daytona.**.process.executeCommand, "@cloudflare/sandbox.getSandbox().exec"]
    capability: shell/execute
    place: sandbox
    sinks: {shell: 0}
  - call: ["@vercel/sandbox.**.runCommand", modal.**.create().exec, modal.Sandbox().exec]
    capability: shell/execute
    place: sandbox
    process: {command: [0, 0.cmd, 0.args, 1]}
  - call: ["e2b.**.files.{read,list,exists}", "daytona.**.fs.{downloadFile,listFiles,findFiles}"]
    capability: filesystem/read
    place: sandbox
  - call: ["e2b.**.files.{write,makeDir}", "daytona.**.fs.{uploadFile,createFolder}"]
    capability: filesystem/write
    place: sandbox
  - call: ["e2b.**.files.{remove,rename}", "daytona.**.fs.{deleteFile,moveFiles}"]
    capability: filesystem/mutate
    place: sandbox

  - call: dockerode**.{getContainer,createContainer,Container}().exec
    capability: shell/execute
    place: sandbox
    process: {command: 0.Cmd}
  - call: dockerode().createContainer
    capability: container/execute
    place: sandbox
    process: {command: 0.Cmd}
  - call: dockerode().run
    capability: container/execute
    place: sandbox
    process: {command: 1}
  - call: dockerode**.{listContainers,listImages,listVolumes,listNetworks,inspect,logs,stats}
    capability: container/read
  - call: dockerode**.{pull,buildImage,createVolume,createNetwork,putArchive}
    capability: container/write
  - call: dockerode**.{start,stop,restart,kill,pause,unpause,remove,pruneContainers,pruneImages}
    capability: container/mutate
