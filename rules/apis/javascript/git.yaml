kind: apis
language: javascript
aliases:
  simple-git/promise: simple-git
  simple-git.simpleGit: simple-git
  simple-git.SimpleGit: simple-git
  "@octokit/rest": octokit
  "@octokit/core": octokit
  "@actions/github.getOctokit": octokit.Octokit
  "@gitbeaker/node": "@gitbeaker/rest"
rows:
  - call: [simple-git, simple-git().cwd]
    capability: filesystem/read
    sinks: {path: [0, 0.baseDir]}
    returns: simple-git()
  # Calls chain, but a result's lists have a `push` too, so only one step may come between.
  - call:
      - simple-git().{,*().}{add,branch,checkout,diff,fetch,log,merge,pull,push,rebase,remote}
      - simple-git().{,*().}{reset,revert,rm,show,stash,status,tag}
    capability: shell/execute
    process: {program: "git {method}", command: 0..}
  - call: simple-git().{,*().}raw
    capability: shell/execute
    process: {program: git, command: 0..}
  - {call: simple-git().diffSummary, capability: shell/execute, process: {program: git diff, command: 0}}
  - {call: simple-git().revparse, capability: shell/execute, process: {program: git rev-parse, command: 0}}
  - {call: simple-git().listRemote, capability: shell/execute, process: {program: git ls-remote, command: 0}}
  # These put their argument after an option.
  - call: simple-git().{,*().}{commit,checkoutLocalBranch,checkoutBranch,addAnnotatedTag,branchLocal,init}
    capability: shell/execute
    process: {program: git}
  - call: simple-git().{,*().}{clone,mirror}
    capability: network/read
    untrusted: true
    sinks: {url: 0, path: 1}

  - call: isomorphic-git.{log,status,statusMatrix,listFiles,listBranches,readBlob,readCommit,currentBranch}
    capability: filesystem/read
    sinks: {path: 0.dir}
  - {call: "isomorphic-git.{init,add,commit,branch,tag}", capability: filesystem/write, sinks: {path: 0.dir}}
  - call: isomorphic-git.{checkout,merge,remove,deleteBranch}
    capability: filesystem/mutate
    sinks: {path: 0.dir}
  - call: isomorphic-git.{clone,fetch,pull}
    capability: network/read
    untrusted: true
    sinks: {url: 0.url, path: 0.dir}
  - {call: isomorphic-git.push, capability: network/write, sinks: {url: 0.url, path: 0.dir}}

  # Anyone can write an issue or a comment.
  - call:
      - octokit.Octokit().**.{get*,list*,compare*,search.*}
      - octokit.Octokit().{search.*,request,graphql,paginate}
    capability: network/read
    service: api.github.com
    untrusted: true
  - {call: "octokit.Octokit().**.{create*,add*}", capability: network/write, service: api.github.com}
  - call: octokit.Octokit().**.{update*,delete*,remove*,merge,createOrUpdateFileContents}
    capability: network/mutate
    service: api.github.com
  - call: "@gitbeaker/rest.Gitlab().*.{all,show}"
    capability: network/read
    service: gitlab
    untrusted: true
  - {call: "@gitbeaker/rest.Gitlab().*.create", capability: network/write, service: gitlab}
  - call: "@gitbeaker/rest.Gitlab().*.{edit,remove,merge,accept}"
    capability: network/mutate
    service: gitlab
