kind: apis
language: rust
rows:
  # AWS names each operation by its verb.
  - {call: "aws_sdk_*.Client{,.new}().{get_*,list_*,describe_*,head_*,query,scan}", capability: cloud/read, service: aws}
  - {call: "aws_sdk_*.Client{,.new}().{put_*,create_*,copy_*,send_*,publish}", capability: cloud/write, service: aws}
  - {call: "aws_sdk_*.Client{,.new}().{delete,update,modify,terminate,stop}_*", capability: cloud/mutate, service: aws}
  - {call: "aws_sdk_*.Client{,.new}().{invoke,run_*,start_*}", capability: cloud/execute, service: aws}
  - {call: "kube.{,api.}Api{,.*}().{get,list,logs}", capability: container/read, service: kubernetes}
  - {call: "kube.{,api.}Api{,.*}().create", capability: container/write, service: kubernetes}
  - {call: "kube.{,api.}Api{,.*}().{patch,replace,delete}", capability: container/mutate, service: kubernetes}
  - {call: "kube.{,api.}Api{,.*}().exec", capability: container/execute, service: kubernetes}
  - {call: "bollard.**.{list_*,inspect_*,logs}", capability: container/read, service: docker}
  - {call: "bollard.**.{remove,stop,kill,restart}_*", capability: container/mutate, service: docker}
  - {call: "bollard.**.{create_container,start_container,create_exec}", capability: container/execute, service: docker}
