kind: apis
language: csharp
rows:
  - call:
      - Azure.Security.KeyVault.Secrets.SecretClient().GetSecret{,Async}
      - Amazon.SecretsManager.{AmazonSecretsManagerClient,IAmazonSecretsManager}().GetSecretValueAsync
    capability: secrets/read
    target: [0.SecretId, 0]
  - {call: "Azure.Security.KeyVault.Secrets.SecretClient().SetSecret{,Async}", capability: secrets/write, target: 0}
  - {call: "Azure.Security.KeyVault.Secrets.SecretClient().StartDeleteSecret{,Async}", capability: secrets/mutate, target: 0}
