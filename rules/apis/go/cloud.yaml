kind: apis
language: go
rows:
  - {call: "github.com/aws/aws-sdk-go{,-v2}/service/*.{New,NewFromConfig,Client}().{Get,List,Describe,Head,Query,Scan}*", capability: cloud/read, service: aws}
  - {call: "github.com/aws/aws-sdk-go{,-v2}/service/*.{New,NewFromConfig,Client}().{Put,Create,Run,Start,Invoke}*", capability: cloud/write, service: aws}
  - {call: "github.com/aws/aws-sdk-go{,-v2}/service/*.{New,NewFromConfig,Client}().{Delete,Update,Modify,Stop,Terminate}*", capability: cloud/mutate, service: aws}
  - {call: "cloud.google.com/go/storage.**.{NewReader,Objects}", capability: cloud/read, service: gcs}
  - {call: cloud.google.com/go/storage.**.NewWriter, capability: cloud/write, service: gcs}
  - {call: cloud.google.com/go/storage.**.Delete, capability: cloud/mutate, service: gcs}

  - {call: "k8s.io/client-go/{kubernetes,dynamic}.**.{Get,List,Watch,GetLogs}", capability: container/read, service: kubernetes}
  - {call: "k8s.io/client-go/{kubernetes,dynamic}.**.Create", capability: container/write, service: kubernetes}
  - {call: "k8s.io/client-go/{kubernetes,dynamic}.**.{Update,UpdateScale,Patch,Apply,Delete}", capability: container/mutate, service: kubernetes}
  - {call: "k8s.io/client-go/**.Do{,Raw}", capability: container/read, service: kubernetes}
  - {call: k8s.io/client-go/tools/remotecommand.NewSPDYExecutor, capability: container/execute, service: kubernetes}
  - {call: "github.com/{docker/docker,moby/moby}/client.*.{Container,Image}{List,Inspect,Logs}", capability: container/read, service: docker}
  - {call: "github.com/{docker/docker,moby/moby}/client.*.Container{Create,Start,ExecCreate}", capability: container/execute, service: docker}
  - {call: "github.com/{docker/docker,moby/moby}/client.*.{Container,Image}{Stop,Kill,Remove}", capability: container/mutate, service: docker}

  # Scripts that a cloud runs on a machine, in a cluster or in a container.
  - call: github.com/Azure/azure-sdk-for-go/**.{RunCommandInput,RunCommandRequest,VirtualMachineRunCommandScriptSource}
    capability: cloud/execute
    service: azure
    sinks: {shell: [Script, Command]}
  - {call: "github.com/aws/aws-sdk-go{,-v2}/service/ssm.SendCommandInput", capability: cloud/execute, service: ssm, sinks: {shell: Parameters.commands}}
  - {call: "github.com/aws/aws-sdk-go{,-v2}/service/ecs.ExecuteCommandInput", capability: cloud/execute, service: ecs, process: {words: Command}}
  - {call: k8s.io/api/core.PodExecOptions, capability: container/execute, process: {command: Command}}
  - call: github.com/{docker/docker,moby/moby}/{api/types.ExecConfig,api/types/container.ExecOptions}
    capability: shell/execute
    place: sandbox
    process: {command: Cmd}
  - call: github.com/aws/aws-sdk-go{,-v2}/service/*.{StartQueryExecution,StartQuery,ExecuteStatement}Input
    capability: database/read
    service: aws
    sinks: {query: [QueryString, Statement, Sql]}
  - call: [github.com/Azure/azure-sdk-for-go/sdk/azcore/to.Ptr, "github.com/aws/aws-sdk-go{,-v2}/aws.{String,StringSlice}", k8s.io/utils/ptr.To]
    does: same
  - {call: github.com/Azure/azure-sdk-for-go/sdk/azcore/to.SliceOfPtrs, does: gather}
