kind: apis
language: javascript
rows:
  - call:
      - keytar.{getPassword,findPassword,findCredentials}
      - "@napi-rs/keyring.Entry().getPassword"
      - "@azure/keyvault-secrets.SecretClient().getSecret"
      - node-vault().read
      - "@1password/sdk.**.secrets.resolve"
    capability: secrets/read
    target: 0
  - call:
      - keytar.setPassword
      - "@azure/keyvault-secrets.SecretClient().setSecret"
      - node-vault().write
    capability: secrets/write
    target: 0
  - {call: [keytar.deletePassword, node-vault().delete], capability: secrets/mutate, target: 0}
  - call:
      - "@aws-sdk/client-secrets-manager.{,Batch}GetSecretValueCommand"
      - "@aws-sdk/client-ssm.GetParameter{,s,sByPath}Command"
      - "@google-cloud/secret-manager.**.accessSecretVersion"
      - "@kubernetes/client-node.**{Api,ApiClient}().{read,list}NamespacedSecret"
    capability: secrets/read
    target: [0.SecretId, 0.Name, 0.name]
  - call:
      - "@aws-sdk/client-secrets-manager.{CreateSecret,PutSecretValue}Command"
      - "@google-cloud/secret-manager.**.addSecretVersion"
    capability: secrets/write
  - {call: "@aws-sdk/client-secrets-manager.{Update,Delete}SecretCommand", capability: secrets/mutate}
