kind: apis
language: java
rows:
  - {call: "software.amazon.awssdk.services.**Client{,.create,.builder}().{get*,list*,describe*,head*,query,scan}", capability: cloud/read, service: aws}
  - {call: "software.amazon.awssdk.services.**Client{,.create,.builder}().{put*,create*,copy*,upload*,start*,run*,invoke}", capability: cloud/write, service: aws}
  - {call: "software.amazon.awssdk.services.**Client{,.create,.builder}().{delete*,update*,stop*,terminate*}", capability: cloud/mutate, service: aws}
  - {call: "com.amazonaws.services.s3.AmazonS3().{get*,list*}", capability: cloud/read, service: aws}
  - {call: "com.amazonaws.services.s3.AmazonS3().{put*,create*,copy*}", capability: cloud/write, service: aws}
  - {call: "com.amazonaws.services.s3.AmazonS3().delete*", capability: cloud/mutate, service: aws}
  - {call: "com.google.cloud.storage.**.{get,list,readAllBytes}", capability: cloud/read, service: gcp}
  - {call: "com.google.cloud.storage.**.{create,createFrom}", capability: cloud/write, service: gcp}
  - {call: com.google.cloud.storage.**.delete, capability: cloud/mutate, service: gcp}

  - {call: "io.fabric8.kubernetes.client.**.{list,get,getLog}", capability: container/read, service: kubernetes}
  - {call: "io.fabric8.kubernetes.client.**.{create,createOrReplace,serverSideApply}", capability: container/write, service: kubernetes}
  - {call: "io.fabric8.kubernetes.client.**.{delete,patch,edit,scale}", capability: container/mutate, service: kubernetes}
  - {call: io.fabric8.kubernetes.client.**.exec, capability: container/execute, service: kubernetes, process: {command: 0..}}
  - {call: "com.github.dockerjava.**.{list,inspect,log}*Cmd", capability: container/read, service: docker}
  - {call: "com.github.dockerjava.**.{createContainer,startContainer,execCreate}Cmd", capability: container/execute, service: docker}
  - {call: "com.github.dockerjava.**.{remove,stop,kill}*Cmd", capability: container/mutate, service: docker}
  - {call: com.github.dockerjava.**.withCmd, capability: shell/execute, place: sandbox, process: {command: 0..}}
  # Scripts that a cloud runs on a machine.
  - {call: "com.azure.resourcemanager.compute.**.{runShellScript,runPowerShellScript,withScript}", capability: cloud/execute, service: azure, sinks: {shell: 0}}
