kind: apis
language: csharp
rows:
  - {call: LibGit2Sharp.Repository, capability: filesystem/read, sinks: {path: 0}}
  - {call: LibGit2Sharp.Repository.Init, capability: filesystem/write, sinks: {path: 0}}
  - {call: LibGit2Sharp.Repository.Clone, capability: network/read, untrusted: true, sinks: {url: 0, path: 1}}
  - {call: ["LibGit2Sharp.Repository().{Commit,CreateBranch}", LibGit2Sharp.Commands.Stage], capability: filesystem/write}
  - {call: ["LibGit2Sharp.Repository().{Reset,Merge}", "LibGit2Sharp.Commands.{Checkout,Pull,Remove}"], capability: filesystem/mutate}
  - {call: LibGit2Sharp.Repository().Network.Push, capability: network/write}

  - {call: "Octokit.{,I}GitHubClient().**.{Get*,Search*}", capability: network/read, service: github, untrusted: true}
  - {call: "Octokit.{,I}GitHubClient().**.Create*", capability: network/write, service: github}
  - {call: "Octokit.{,I}GitHubClient().**.{Update*,Edit*,Delete*,Merge}", capability: network/mutate, service: github}
