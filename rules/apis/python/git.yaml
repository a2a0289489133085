kind: apis
language: python
aliases:
  git.repo: git
  git.cmd: git
rows:
  - call: [git.Repo, git.Git, pygit2.Repository, dulwich.repo.Repo]
    capability: filesystem/read
    sinks: {path: [0, path, working_dir]}
  - call: [git.Repo.init, pygit2.init_repository]
    capability: filesystem/write
    sinks: {path: [0, path]}
    returns: git.Repo()
  - call: [git.Repo.clone_from, pygit2.clone_repository]
    capability: network/read
    untrusted: true
    sinks: {url: [0, url], path: [1, to_path, path]}

  # Keyword arguments become `--name=value`, so only positional ones can turn into options.
  - call: [git.Repo**.git.*, git.Git().*]
    capability: shell/execute
    process: {program: "git {method}", command: 0..}
  - call: [git.Repo**.git.execute, git.Git().execute]
    capability: shell/execute
    process: {command: [0, command], shell: shell}
  - call: git.Repo**.iter_commits
    capability: shell/execute
    process: {program: git rev-list, command: [0, rev]}

  - call: git.Repo**.{commit,rev_parse,is_dirty}
    capability: filesystem/read
  - call: git.Repo**.index.{add,remove}
    capability: filesystem/write
    sinks: {path: [0, items]}
  - call: git.Repo**.{index.commit,create_head,create_tag}
    capability: filesystem/write
  - call: git.Repo**.{index.reset,head.reset,delete_head,delete_tag}
    capability: filesystem/mutate
  - call: git.Repo**.{remote(),remotes,remotes.*}.{fetch,pull}
    capability: network/read
    untrusted: true
  - call: git.Repo**.{remote(),remotes,remotes.*}.push
    capability: network/write

  # Anyone can write an issue or a comment.
  - {call: "github.**.{get_*,search_*}", capability: network/read, service: api.github.com, untrusted: true}
  - {call: "github.**.{create_*,add_to_*}", capability: network/write, service: api.github.com}
  - call: github.**.{edit,merge,delete,update_file,delete_file,remove_from_*}
    capability: network/mutate
    service: api.github.com
  - call: gitlab.**.{projects,groups,issues,mergerequests,notes,files,commits,pipelines}.{get,list}
    capability: network/read
    service: gitlab
    untrusted: true
  - {call: gitlab.**.create, capability: network/write, service: gitlab}
  - {call: "gitlab.**.{save,delete,merge}", capability: network/mutate, service: gitlab}
