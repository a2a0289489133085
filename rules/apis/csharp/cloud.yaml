kind: apis
language: csharp
rows:
  # Azure and AWS name each operation by its verb.
  - call:
      - Azure.Storage.Blobs.Blob{,Container,Service}Client().{,**.}{Download*,OpenRead*,GetBlobs*,GetProperties*}
      - Azure.ResourceManager.ArmClient().{,**.}Get*Async
      - Amazon.{S3.{AmazonS3Client,IAmazonS3},EC2.AmazonEC2Client,DynamoDBv2.{AmazonDynamoDBClient,IAmazonDynamoDB}}().{Get,List,Describe,Query,Scan}*
    capability: cloud/read
  - call:
      - Azure.Storage.Blobs.Blob{,Container,Service}Client().{,**.}{Upload*,Create*}
      - Amazon.{S3.{AmazonS3Client,IAmazonS3},EC2.AmazonEC2Client,DynamoDBv2.{AmazonDynamoDBClient,IAmazonDynamoDB}}().{Put,Create,Copy}*
    capability: cloud/write
  - call:
      - Azure.Storage.Blobs.Blob{,Container,Service}Client().{,**.}Delete*
      - Azure.ResourceManager.ArmClient().{,**.}{CreateOrUpdate,Update,Delete}Async
      - Amazon.{S3.{AmazonS3Client,IAmazonS3},EC2.AmazonEC2Client,DynamoDBv2.{AmazonDynamoDBClient,IAmazonDynamoDB}}().{Delete,Update,Terminate,Stop}*
    capability: cloud/mutate
  - {call: "Amazon.Lambda.{AmazonLambdaClient,IAmazonLambda}().InvokeAsync", capability: cloud/execute}

  - {call: "k8s.{,I}Kubernetes().{,*.}{List,Read}*", capability: container/read}
  - {call: "k8s.{,I}Kubernetes().{,*.}{Create,Patch,Replace,Delete}*", capability: container/mutate}
  - {call: "Docker.DotNet.DockerClient{,Configuration().CreateClient}().*.{List,Inspect}*", capability: container/read}
  - {call: "Docker.DotNet.DockerClient{,Configuration().CreateClient}().*.{Create,Start,Exec}*", capability: container/execute}
  - {call: "Docker.DotNet.DockerClient{,Configuration().CreateClient}().*.{Stop,Kill,Remove,Delete}*", capability: container/mutate}
  # Scripts that a cloud runs on a machine or in a cluster.
  - {call: Azure.ResourceManager.Compute.Models.RunCommandInput().Script.Add, capability: cloud/execute, service: azure, sinks: {shell: 0}}
  - {call: Azure.ResourceManager.Compute.Models.RunCommandInput, capability: cloud/execute, service: azure, sinks: {shell: Script}}
  - {call: Azure.ResourceManager.ContainerService.Models.ManagedClusterRunCommandContent, capability: cloud/execute, service: azure, sinks: {shell: 0}}
  - {call: Amazon.SimpleSystemsManagement.Model.SendCommandRequest, capability: cloud/execute, service: ssm, sinks: {shell: Parameters.commands}}
