kind: apis
language: python
aliases:
  aioboto3: boto3
  boto3.session: boto3
  boto3.Session().client: boto3.client
  boto3.Session().resource: boto3.resource
  kubernetes_asyncio: kubernetes
rows:
  # AWS names each operation by its verb.
  - call: boto3.client().{get_*,list_*,describe_*,head_*,search_*,filter_*,lookup_*,batch_get_*,query,scan}
    capability: cloud/read
    target: &service [made.0, made.service_name]
  - call:
      - boto3.client().{put,create,copy,add,tag,register,send,batch_write}_*
      - boto3.client().{publish,upload_fileobj}
    capability: cloud/write
    target: *service
  - call:
      - boto3.client().{delete,update,modify,set,remove,terminate,stop,reboot,cancel,restore}_*
      - boto3.client().{attach,detach,authorize,revoke,enable,disable,deregister}_*
    capability: cloud/mutate
    target: *service
  - call: boto3.client().{invoke,run_*,start_*,execute_*}
    capability: cloud/execute
    target: *service
  - call: boto3.client().{start_query_execution,execute_statement}
    capability: database/read
    sinks: {query: [QueryString, Statement, Sql, sql]}
    target: *service
  - call: boto3.client().send_command
    capability: cloud/execute
    sinks: {shell: Parameters.commands}
    target: *service
  - {call: boto3.client().execute_command, capability: cloud/execute, process: {words: command}}
  - {call: boto3.client().start_query, capability: database/read, sinks: {query: queryString}, target: *service}
  - call: boto3.client().send_{email,raw_email,templated_email}
    capability: messaging/write
    service: email
  - {call: "boto3.resource().**.{get_item,query,scan,download_fileobj}", capability: cloud/read, service: aws}
  - call: boto3.resource().**.{put_item,put_object,put,upload_fileobj}
    capability: cloud/write
    service: aws
  - call: boto3.resource().**.{update_item,delete_item,delete,terminate}
    capability: cloud/mutate
    service: aws
  - call: boto3.**.upload_file
    capability: cloud/write
    service: s3
    sinks: {path: [0, Filename]}
  - call: boto3.client().download_file
    capability: filesystem/write
    sinks: {path: [2, Filename]}
  - call: boto3.resource().Bucket().download_file
    capability: filesystem/write
    sinks: {path: [1, Filename]}

  - {call: "google.cloud.**.{get_*,list_*,download_as_*}", capability: cloud/read, service: google-cloud}
  - call: google.cloud.**.{create_*,insert_*,upload_from_*,publish}
    capability: cloud/write
    service: google-cloud
  - {call: "google.cloud.**.{update_*,delete*}", capability: cloud/mutate, service: google-cloud}
  - call: google.cloud.storage.**.upload_from_filename
    capability: cloud/write
    service: google-cloud
    sinks: {path: [0, filename]}
  - call: google.cloud.storage.**.download_to_filename
    capability: filesystem/write
    sinks: {path: [0, filename]}

  - call: azure.{mgmt.**.list*,mgmt.**.get,storage.**.list_*,storage.**.download_*,cosmos.**.read_*}
    capability: cloud/read
    service: azure
  - call: azure.{mgmt,storage,cosmos}.**.{create*,begin_create*,upload_*,upsert_*}
    capability: cloud/write
    service: azure
  - call: azure.{mgmt,storage,cosmos}.**.{delete*,begin_delete*,begin_update*,begin_restart,begin_deallocate}
    capability: cloud/mutate
    service: azure

  - {call: "kubernetes.client.**Api().{list_*,read_*,get_*}", capability: container/read, service: kubernetes}
  - {call: kubernetes.client.**Api().create_*, capability: container/write, service: kubernetes}
  - call: kubernetes.client.**Api().{patch_*,replace_*,delete_*}
    capability: container/mutate
    service: kubernetes
  # A pod belongs to a live cluster, so it is no sandbox.
  - call: kubernetes.stream.stream
    capability: container/execute
    process: {command: command}
  # Scripts that Azure runs on a machine or in a cluster.
  - method: begin_run_command
    capability: cloud/execute
    service: azure
    sinks: {shell: [last.script, last.command, parameters.script, request_payload.command]}
  - call: azure.mgmt.**.{RunCommandInput,RunCommandRequest,VirtualMachineRunCommandScriptSource}
    capability: cloud/execute
    service: azure
    sinks: {shell: [script, command]}
  # These send a local file away.
  - {call: googleapiclient.http.MediaFileUpload, capability: cloud/write, service: google, sinks: {path: [0, filename]}}
  - call: huggingface_hub.{,HfApi().}upload_{file,folder}
    capability: cloud/write
    service: huggingface
    sinks: {path: [path_or_fileobj, folder_path]}
