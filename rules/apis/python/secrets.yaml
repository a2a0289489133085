kind: apis
language: python
rows:
  - {call: "keyring.get_{password,credential}", capability: secrets/read, target: [0, service_name]}
  - {call: keyring.set_password, capability: secrets/write, target: [0, service_name]}
  - {call: keyring.delete_password, capability: secrets/mutate, target: [0, service_name]}
  - call:
      - boto3.client().{get_secret_value,batch_get_secret_value,get_parameter{,s,s_by_path}}
    capability: secrets/read
    target: [SecretId, Name, Path]
  - call: boto3.client().{create_secret,put_secret_value}
    capability: secrets/write
    target: [SecretId, Name]
  - {call: "boto3.client().{update_secret,delete_secret}", capability: secrets/mutate, target: SecretId}
  - call:
      - google.cloud.secretmanager*.**.access_secret_version
      - azure.keyvault.secrets.**.get_secret
      - hvac.Client().{read,secrets.**.read_secret,secrets.**.read_secret_version}
      - kubernetes.client.**CoreV1Api().{read_namespaced_secret,list_namespaced_secret}
      - onepassword.**.secrets.resolve
    capability: secrets/read
    target: [0, name, path, request.name]
  - call:
      - google.cloud.secretmanager*.**.add_secret_version
      - azure.keyvault.secrets.**.set_secret
      - hvac.Client().{write,secrets.**.create_or_update_secret}
    capability: secrets/write
    target: [0, name, path]
