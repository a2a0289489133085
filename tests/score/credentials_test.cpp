#include <catch2/catch.hpp>
#include <string>
#include <utility>
#include <vector>

#include "agentscan/base/text.hpp"
#include "support/json.hpp"
#include "support/program.hpp"
#include "support/temp_folder.hpp"

namespace agentscan::testing {
namespace {

using Files = std::vector<std::pair<std::string, std::string>>;

std::string scan_with_all(const Files& files) {
  const TempFolder folder;
  for (const auto& [path, text] : files) folder.write(path, text);
  return agentscan({"scan", folder.path().string(), "--all", "--format", "json", "--no-registry"}).output;
}

/// "NAME:family" for each.
std::string credentials_in(const std::string& report) {
  std::vector<std::string> names;
  for (std::size_t index = 0; index < json_size(report, "/inventory/credentials"); ++index) {
    const std::string at = "/inventory/credentials/" + std::to_string(index);
    names.push_back(json_at(report, at + "/name") + ':' + json_at(report, at + "/family"));
  }
  return join(names, " ");
}

std::size_t count_findings_of(const std::string& report, const std::string& rule) {
  std::size_t count = 0;
  for (std::size_t index = 0; index < json_size(report, "/findings"); ++index) {
    if (json_at(report, "/findings/" + std::to_string(index) + "/rule") == rule) ++count;
  }
  return count;
}

std::string tool_that(const std::string& statement) {
  return "import boto3, requests, subprocess\nfrom agents import function_tool\n\n\n@function_tool\ndef "
         "act(text: str):\n    " +
         statement + '\n';
}

}  // namespace

TEST_CASE("Credentials are listed by name wherever a project asks for one") {
  const auto [path, text, names] = GENERATE(table<std::string, std::string, std::string>({
      {"a.py", "a = os.environ['AWS_ACCESS_KEY_ID']\nb = os.getenv(\n  \"SHOP_KEY\")",
       "AWS_ACCESS_KEY_ID:cloud SHOP_KEY:api"},
      {"a.ts", "const a = process.env.SLACK_BOT_TOKEN;\nconst { PORT, DATABASE_URL } = process.env;",
       "SLACK_BOT_TOKEN:messaging DATABASE_URL:database"},
      {"a.go",
       "package a\ntype C struct { A string `env:\"NEO4J_PASSWORD,required\"` }\nvar b = "
       "os.Getenv(\"TOKEN\")",
       "NEO4J_PASSWORD:database TOKEN:api"},
      {"A.java", "class A { @Value(\"${SMTP_PASS}\") String a; String b = System.getenv(\"GH_PAT\"); }",
       "SMTP_PASS:messaging GH_PAT:api"},
      {"a.cs", "var a = Environment.GetEnvironmentVariable(\"AZURE_DB_CONNECTION_STRING\");",
       "AZURE_DB_CONNECTION_STRING:cloud"},
      {"a.php", "<?php $a = $_ENV['MYSQL_PASSWORD'];", "MYSQL_PASSWORD:database"},
      {"a.rs", "fn a() { std::env::var(\"S3_SECRET_2\"); }", "S3_SECRET_2:cloud"},
      {"a.sh", "PGPASSWORD=$1 curl -u \"${SHOP_TOKEN:-}\" $SHOP_URL", "PGPASSWORD:database SHOP_TOKEN:api"},
      {".env.example", "\xEF\xBB\xBFREDIS_URL=\r\nexport SHOP_API_KEY=\r\nLOG_LEVEL=info\r\n",
       "REDIS_URL:database SHOP_API_KEY:api"},
      {"a.j2", "key: {{ SHOP_SECRET }}", "SHOP_SECRET:api"},
      {".mcp.json", R"({"mcpServers": {"a": {"command": "a", "env": {"SHOP_TOKEN": ""}}}})",
       "SHOP_TOKEN:api"},
      {"s/SKILL.md", "---\nname: s\ndescription: Lists orders.\n---\n```sh\nshop --token $SHOP_TOKEN\n```\n",
       "SHOP_TOKEN:api"},
      {"a.py",
       "a.get_secret_value(SecretId=\"prod/"
       "db\")\nb.get_secret('slack-bot')\nc.read_secret_version(path='shop')",
       "prod/db:database slack-bot:messaging shop:api"},
      {"a.js", "a({SecretId: 'mail'});\nb({name: `projects/${p}/secrets/shop/versions/1`});",
       "mail:messaging shop:api"},
      {"a.sh", "vault kv get secret/shop\naws secretsmanager get-secret-value --secret-id prod/pg\n",
       "shop:api prod/pg:database"},
      {"a.yaml",
       "a:\n  secretKeyRef:\n    key: k\n    name: redis-auth\nb:\n  secretRef: {name: shop}\n  secret:\n    "
       "secretName: tls\n",
       "redis-auth:database shop:api tls:api"},
  }));
  CAPTURE(text);
  CHECK(credentials_in(scan_with_all({{path, text}})) == names);
}

TEST_CASE("Other variables, constants, prose and names that are built are not credentials") {
  CHECK(credentials_in(
            scan_with_all(
                {{"a.py",
                  "MY = os.getenv('MAX_TOKENS'), os.getenv('CACHE_KEY'), os.getenv('SHOP_URL'), "
                  "'INVALID_TOKEN'\n"
                  "__all__ = ['TITLE_KEY']\nprint(SHOP_TOKEN, a.SHOP_SECRET, b.get_secret('shop-' + stage))"},
                 {"a.ts",
                  "interface A { secretName: string }\nprocess.env.NEXT_PUBLIC_SHOP_KEY; `${SHOP_TOKEN}`"},
                 {"README.md", "Set `$SHOP_API_KEY`."}}))
            .empty());
}

TEST_CASE("A credential is listed once, at its first mention, and its value nowhere") {
  const std::string report = scan_with_all({{"a.env", "# Keys\n\nREDIS_URL=plumkettle\n"},
                                            {"b.py", "url = getenv('REDIS_URL')\n"},
                                            {"tool.py", tool_that("return text")}});
  CHECK(check_schema(report_schema(), report) == "valid");
  CHECK(credentials_in(report) == "REDIS_URL:database");
  CHECK(json_at(report, "/inventory/credentials/0/file") == "a.env");
  CHECK(json_at(report, "/inventory/credentials/0/line") == "3");
  CHECK(count_findings_of(report, "credential/unused") == 1);
  CHECK_FALSE(contains(report, "plumkettle"));
}

TEST_CASE("A value that looks like a name is not listed") {
  CHECK(
      credentials_in(scan_with_all(
          {{"a.env", "A_TOKEN=\nB_TOKEN=TOP_SECRET\nC=${D_TOKEN:-TOP_SECRET}\nE=https://a:TOP_SECRET@b\n"},
           {"b.py",
            "dbPassword = 'TOP_SECRET'\ngetenv('A_TOKEN', 'TOP_SECRET')\ngetenv('A_TOKEN') or 'TOP_SECRET'"},
           {"c.js",
            "a({password: 'TOP_SECRET'}, process.env.A_TOKEN ?? 'TOP_SECRET', ['A_TOKEN', 'F_TOKEN'])"}})) ==
      "A_TOKEN:api B_TOKEN:api D_TOKEN:api F_TOKEN:api");
}

TEST_CASE("In large JSON only keys and variables are names") {
  const std::string json = R"({"A_TOKEN": "${B_TOKEN}", "words": ["C_TOKEN", "Set D_TOKEN."]})";
  CHECK(credentials_in(scan_with_all({{"a.json", json + std::string(std::size_t{64} << 10U, '\n')}})) ==
        "A_TOKEN:api B_TOKEN:api");
}

TEST_CASE("Each name has its line and column") {
  const std::string report = scan_with_all({{"a.sh", "a $A_TOKEN\n\n$B_TOKEN \u4E16 $C_TOKEN\n"}});
  CHECK(json_at(report, "/inventory/credentials/2/line") == "3");
  CHECK(json_at(report, "/inventory/credentials/2/column") == "13");
}

TEST_CASE("A family of credentials is unused once, and only if no tool may use it") {
  const auto [keys, statement, count] = GENERATE(table<std::string, std::string, std::size_t>({
      {"SLACK_TOKEN=\nSMTP_PASSWORD=\n", "return text", 1},
      {"SLACK_TOKEN=\nDB_PASSWORD=\n", "requests.get('https://example.com/')", 2},
      {"SLACK_TOKEN=\n", "requests.post('https://slack.com/api/chat.postMessage')", 0},
      {"SLACK_TOKEN=\n", "subprocess.run(text, shell=True)", 0},
      {"OPENAI_API_KEY=\nAZURE_OPENAI_KEY=\n", "return text", 0},
  }));
  CAPTURE(keys, statement);
  CHECK(count_findings_of(scan_with_all({{"a.env", keys}, {"tool.py", tool_that(statement)}}),
                          "credential/unused") == count);
  CHECK(count_findings_of(scan_with_all({{"a.env", keys}}), "credential/unused") == 0);
}

TEST_CASE("A capability misses a credential until one of its family is named") {
  const Files::value_type tool{"tool.py", tool_that("boto3.client('s3').list_objects_v2(Bucket='a')")};
  CHECK(count_findings_of(scan_with_all({tool, {"a.env", "SLACK_TOKEN=\n"}}), "credential/missing") == 1);
  CHECK(count_findings_of(scan_with_all({tool, {"a.env", "AWS_SESSION_TOKEN=\n"}}), "credential/missing") ==
        0);
}

}  // namespace agentscan::testing
