kind: apis
language: rust
rows:
  - {call: ["git2.Repository.{open,discover,open_bare}", "gix.{open,discover}"], capability: filesystem/read, sinks: {path: 0}}
  - {call: "git2.Repository.init{,_bare}", capability: filesystem/write, sinks: {path: 0}}
  - {call: [git2.Repository.clone, gix.prepare_clone], capability: network/read, untrusted: true, sinks: {url: 0, path: 1}}
  - {call: "git2.**.{commit,branch,tag}", capability: filesystem/write}
  - {call: "git2.**.{reset,checkout_head,checkout_tree}", capability: filesystem/mutate}
  - {call: git2.**.find_remote().push, capability: network/write}
  - {call: "octocrab.**.{get,list,get_content}", capability: network/read, untrusted: true, service: api.github.com}
  - {call: "octocrab.**.{create,create_comment,create_file}", capability: network/write, service: api.github.com}
  - {call: "octocrab.**.{update,merge,delete}", capability: network/mutate, service: api.github.com}
