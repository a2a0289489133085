kind: apis
language: java
rows:
  - {call: org.eclipse.jgit.api.Git.open, capability: filesystem/read, sinks: {path: 0}, returns: org.eclipse.jgit.api.Git()}
  - {call: org.eclipse.jgit.api.Git.cloneRepository**.setURI, capability: network/read, untrusted: true, sinks: {url: 0}}
  - {call: "org.eclipse.jgit.api.Git.{cloneRepository,init}**.setDirectory", capability: filesystem/write, sinks: {path: 0}}
  - {call: "org.eclipse.jgit.api.Git().{log,status,diff,blame,branchList}", capability: filesystem/read}
  - {call: "org.eclipse.jgit.api.Git().{add,commit,branchCreate,tag}", capability: filesystem/write}
  - {call: "org.eclipse.jgit.api.Git().{checkout,reset,rm,clean,merge,branchDelete}", capability: filesystem/mutate}
  - {call: "org.eclipse.jgit.api.Git().{fetch,pull}", capability: network/read, untrusted: true}
  - {call: org.eclipse.jgit.api.Git().push, capability: network/write}
  - call: org.kohsuke.github.**.{getRepository,getIssue,getIssues,queryIssues,getPullRequest,getFileContent,getDirectoryContent,searchContent,searchIssues}
    capability: network/read
    service: github
    untrusted: true
  - {call: "org.kohsuke.github.**.{createIssue,createPullRequest,createContent,createRef,comment,addLabels}", capability: network/write, service: github}
