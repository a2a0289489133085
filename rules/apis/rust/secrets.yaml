kind: apis
language: rust
rows:
  - call: ["keyring.**.get_{password,secret}", "aws_sdk_secretsmanager.Client{,.new}().get_secret_value", vaultrs.kv2.read]
    capability: secrets/read
  - {call: ["keyring.**.set_{password,secret}", vaultrs.kv2.set], capability: secrets/write}
  - {call: "keyring.**.delete_{password,credential}", capability: secrets/mutate}
