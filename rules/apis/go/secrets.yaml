kind: apis
language: go
rows:
  - call:
      - github.com/aws/aws-sdk-go{,-v2}/service/secretsmanager.{New,NewFromConfig,Client}().GetSecretValue
      - cloud.google.com/go/secretmanager/apiv1.*.AccessSecretVersion
      - github.com/hashicorp/vault/api.**.{Logical().Read*,KVv2().Get}
      - github.com/zalando/go-keyring.Get
    capability: secrets/read
    target: []
  - {call: ["github.com/hashicorp/vault/api.**.{Logical().Write*,KVv2().Put}", github.com/zalando/go-keyring.Set], capability: secrets/write, target: []}
