kind: apis
language: javascript
aliases:
  "@aws-sdk/lib-dynamodb": "@aws-sdk/client-dynamodb"
rows:
  # AWS names each command by its verb. `send` takes any command, so the row is on the command.
  - {call: "@aws-sdk/client-s3.{Get,List,Head}*Command", capability: cloud/read, service: s3}
  - {call: "@aws-sdk/client-s3.{Put,Create,Copy,Upload}*Command", capability: cloud/write, service: s3}
  - {call: "@aws-sdk/client-s3.Delete*Command", capability: cloud/mutate, service: s3}
  - call: "@aws-sdk/client-*.{Get,List,Describe,Query,Scan,Search,Filter,Lookup,BatchGet}*Command"
    capability: cloud/read
    service: aws
  - call: "@aws-sdk/client-*.{Put,Create,Copy,Add,Tag,Register,Send,Publish,BatchWrite}*Command"
    capability: cloud/write
    service: aws
  - call:
      - "@aws-sdk/client-*.{Delete,Update,Modify,Set,Remove,Terminate,Stop,Reboot,Cancel,Restore}*Command"
      - "@aws-sdk/client-*.{Attach,Detach,Authorize,Revoke,Enable,Disable,Deregister}*Command"
    capability: cloud/mutate
    service: aws
  - {call: "@aws-sdk/client-*.{Invoke,Run*,Start*,Execute*}Command", capability: cloud/execute, service: aws}
  - call: "@aws-sdk/client-*.{StartQueryExecution,ExecuteStatement}Command"
    capability: database/read
    service: aws
    sinks: {query: [0.QueryString, 0.Statement, 0.Sql, 0.sql]}
  - call: "@aws-sdk/client-ssm.SendCommandCommand"
    capability: cloud/execute
    service: ssm
    sinks: {shell: 0.Parameters.commands}
  - {call: "@aws-sdk/client-ses{,v2}.Send{,Raw}EmailCommand", capability: messaging/write, service: email}
  - {call: "aws-sdk.*.{get*,list*,describe*,head*}", capability: cloud/read, service: aws}
  - {call: "aws-sdk.*.{put*,create*,upload,publish,send*}", capability: cloud/write, service: aws}
  - {call: "aws-sdk.*.{update*,delete*,modify*,terminate*,stop*}", capability: cloud/mutate, service: aws}

  - call: "@google-cloud/**.{getFiles,getBuckets,getMetadata,getEntries,list*,download}"
    capability: cloud/read
    service: google-cloud
  - {call: "@google-cloud/**.{save,insert,publish*,create*}", capability: cloud/write, service: google-cloud}
  - {call: "@google-cloud/**.{update*,delete*}", capability: cloud/mutate, service: google-cloud}
  - call: "@google-cloud/storage.**.upload"
    capability: cloud/write
    service: google-cloud
    sinks: {path: 0}

  - {call: "@azure/{arm-,storage-}**.{list*,get,download*}", capability: cloud/read, service: azure}
  - {call: "@azure/{arm-,storage-}**.{create*,beginCreate*,upload*}", capability: cloud/write, service: azure}
  - call: "@azure/{arm-,storage-}**.{delete*,beginDelete*,beginUpdate*,beginRestart*,beginDeallocate*}"
    capability: cloud/mutate
    service: azure
  - {call: "@azure/storage-blob.**.uploadFile", capability: cloud/write, service: azure, sinks: {path: 0}}
  - {call: "@azure/storage-blob.**.downloadToFile", capability: filesystem/write, sinks: {path: 0}}

  - call: "@kubernetes/client-node.**{Api,ApiClient}().{list*,read*}"
    capability: container/read
    service: kubernetes
  - call: "@kubernetes/client-node.**{Api,ApiClient}().create*"
    capability: container/write
    service: kubernetes
  - call: "@kubernetes/client-node.**{Api,ApiClient}().{patch*,replace*,delete*}"
    capability: container/mutate
    service: kubernetes
  # A pod belongs to a live cluster, so it is no sandbox.
  - {call: "@kubernetes/client-node.Exec().exec", capability: container/execute, process: {command: 3}}
  # Scripts that a cloud runs on a machine, in a cluster or in a container.
  - method: [beginRunCommand, beginRunCommandAndWait]
    capability: cloud/execute
    service: azure
    sinks: {shell: [last.script, last.command]}
  - {call: "@aws-sdk/client-ecs.ExecuteCommandCommand", capability: cloud/execute, service: ecs, process: {words: 0.command}}
  - {call: "@aws-sdk/client-cloudwatch-logs.StartQueryCommand", capability: database/read, service: aws, sinks: {query: 0.queryString}}
