kind: apis
language: php
rows:
  - {call: "Aws.*.*Client().{get,list,describe,head,query,scan}*", capability: cloud/read, service: aws}
  - {call: "Aws.*.*Client().{put,create,upload,copy,start,run,publish,send}*", capability: cloud/write, service: aws}
  - {call: "Aws.*.*Client().{delete,update,modify,terminate,stop,reboot}*", capability: cloud/mutate, service: aws}
  - {call: Aws.Lambda.LambdaClient().invoke, capability: cloud/execute, service: aws}
  - {call: "Google.Cloud.Storage.**.{objects,buckets,downloadAsString,downloadToFile}", capability: cloud/read, service: gcp}
  - {call: "Google.Cloud.Storage.**.{upload,createBucket}", capability: cloud/write, service: gcp}
  - {call: Google.Cloud.Storage.**.delete, capability: cloud/mutate, service: gcp}
  - {call: Google.Cloud.BigQuery.BigQueryClient().query, capability: database/read, sinks: {query: 0}, target: []}
  - {call: Aws.SecretsManager.SecretsManagerClient().getSecretValue, capability: secrets/read, target: 0.SecretId}
