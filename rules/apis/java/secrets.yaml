kind: apis
language: java
rows:
  - call:
      - software.amazon.awssdk.services.secretsmanager.SecretsManagerClient{,.create,.builder}().getSecretValue
      - com.google.cloud.secretmanager.**.accessSecretVersion
      - com.azure.security.keyvault.secrets.**.getSecret
      - org.springframework.vault.core.VaultTemplate().read
    capability: secrets/read
