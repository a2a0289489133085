kind: apis
language: go
aliases:
  gopkg.in/src-d/go-git.v4: github.com/go-git/go-git
rows:
  - {call: "github.com/go-git/go-git.PlainOpen{,WithOptions}", capability: filesystem/read, sinks: {path: 0}}
  - {call: github.com/go-git/go-git.PlainInit, capability: filesystem/write, sinks: {path: 0}}
  - {call: github.com/go-git/go-git.PlainClone, capability: filesystem/write, untrusted: true, sinks: {path: 0, url: 2.URL}}
  - {call: github.com/go-git/go-git.PlainCloneContext, capability: filesystem/write, untrusted: true, sinks: {path: 1, url: 3.URL}}
  - {call: "github.com/go-git/go-git.**.{Commit,Checkout,Reset,Pull}", capability: filesystem/mutate, target: []}
  - {call: "github.com/go-git/go-git.**.Push{,Context}", capability: network/write, target: []}

  - &github {call: "github.com/google/go-github/github.{NewClient,Client}().{,WithAuthToken().}*.{Get,List,Search,Download,Compare}*", capability: network/read, service: github, untrusted: true}
  - {<<: *github, call: "github.com/google/go-github/github.{NewClient,Client}().{,WithAuthToken().}Search.*"}
  - {call: "github.com/google/go-github/github.{NewClient,Client}().{,WithAuthToken().}*.{Create,Add}*", capability: network/write, service: github}
  - {call: "github.com/google/go-github/github.{NewClient,Client}().{,WithAuthToken().}*.{Edit,Update,Delete,Remove,Merge}*", capability: network/mutate, service: github}
  - {call: "github.com/google/go-github/github.*.Do", capability: network/read, service: github, untrusted: true}
  - {<<: *github, call: "github.com/shurcooL/githubv4.*.Query"}
  - {call: "github.com/shurcooL/githubv4.*.Mutate", capability: network/mutate, service: github}
