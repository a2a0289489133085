#include <catch2/catch.hpp>
#include <string>
#include <vector>

#include "agentscan/base/text.hpp"
#include "agentscan/rules/catalogue.hpp"

namespace agentscan::rules {
namespace {

using model::Ecosystem;

const Catalogue& built_in() {
  static const Catalogue kCatalogue = Catalogue::load({}).value();
  return kCatalogue;
}

/// Applies aliases after each step, as the evaluator does.
std::string with_aliases(Ecosystem ecosystem, std::string_view written) {
  std::string path;
  for (std::string_view step : split(written, '.')) {
    const bool called = step.ends_with("()");
    if (called) step.remove_suffix(2);
    if (!path.empty()) path += '.';
    path += step;
    path = std::string(built_in().canonical(ecosystem, path));
    if (called) path += "()";
  }
  return path;
}

/// The capability and sinks of calling a path, such as `network/read url`.
std::string effects_of(Ecosystem ecosystem, std::string_view path) {
  const ApiRow* row = built_in().call(ecosystem, with_aliases(ecosystem, path));
  if (row == nullptr) return "";
  std::vector<std::string> words;
  if (const std::optional<Grant>& grant = row->capability) {
    words.push_back(std::string(name_of(grant->kind)) + "/" + std::string(name_of(grant->mode)));
    if (grant->place == model::Place::Sandbox) words.emplace_back("sandbox");
  }
  if (row->process) words.emplace_back("process");
  for (const SinkRow& sink : row->sinks) words.emplace_back(name_of(sink.kind));
  return join(words, " ");
}

TEST_CASE("Python calls have the effects that their libraries give them") {
  const auto [path, effects] = GENERATE(table<std::string, std::string>({
      {"os.system", "shell/execute shell"},
      {"asyncio.subprocess.create_subprocess_exec", "shell/execute process"},
      {"paramiko.SSHClient().exec_command", "shell/execute shell"},
      {"git.Repo().git.diff", "shell/execute process"},
      {"jinja2.Environment().from_string", "code"},
      {"e2b_code_interpreter.Sandbox.create().run_code", "code/execute sandbox code"},
      {"docker.from_env().containers.get().exec_run", "shell/execute sandbox process"},
      {"pathlib.Path().resolve().write_text", "filesystem/write path"},
      {"os.path.exists", "filesystem/read"},
      {"requests.Session().delete", "network/mutate url"},
      {"httpx.AsyncClient().post", "network/write url"},
      {"sqlite3.connect().cursor().execute", "database/read query"},
      {"psycopg2.pool.SimpleConnectionPool().getconn().cursor().execute", "database/read query"},
      {"sqlalchemy.sql.expression.text", "database/read query"},
      {"azure.kusto.data.KustoClient().execute", "database/read query"},
      {"boto3.session.Session().client().delete_bucket", "cloud/mutate"},
      {"boto3.client().get_secret_value", "secrets/read"},
      {"playwright.async_api.Page().goto", "browser/read url"},
      {"selenium.webdriver.Chrome().get", "browser/read url"},
      {"mcp.ClientSession().call_tool", "mcp/execute"},
  }));
  CAPTURE(path);
  CHECK(effects_of(Ecosystem::Python, path) == effects);
}

TEST_CASE("JavaScript calls have the effects that their libraries give them") {
  const auto [path, effects] = GENERATE(table<std::string, std::string>({
      {"child_process.execSync", "shell/execute shell"},
      {"execa.execa", "shell/execute process"},
      {"simple-git.simpleGit().add().push", "shell/execute process"},
      {"vm.runInNewContext", "code/execute code"},
      {"fs.promises.rm", "filesystem/mutate path"},
      {"fs-extra.outputFileSync", "filesystem/write path"},
      {"node-fetch", "network/read url"},
      {"https.get", "network/read url"},
      {"axios.AxiosInstance().put", "network/mutate url"},
      {"pg.Pool().connect().query", "database/read query"},
      {"mysql2/promise.createPool().execute", "database/read query"},
      {"better-sqlite3().prepare", "database/read query"},
      {"mongodb.MongoClient().db().collection().find", "database/read query"},
      {"@aws-sdk/client-ec2.TerminateInstancesCommand", "cloud/mutate"},
      {"@aws-sdk/client-secrets-manager.GetSecretValueCommand", "secrets/read"},
      {"@octokit/rest.Octokit().rest.issues.createComment", "network/write"},
      {"puppeteer-core.launch().newPage().evaluate", "code/execute sandbox code"},
      {"@modelcontextprotocol/sdk/client/index.Client().callTool", "mcp/execute"},
  }));
  CAPTURE(path);
  CHECK(effects_of(Ecosystem::JavaScript, path) == effects);
}

TEST_CASE("look-alikes of dangerous Python calls have no effects") {
  const std::string path =
      GENERATE("ast.literal_eval", "yaml.safe_load", "jinja2.sandbox.SandboxedEnvironment().from_string",
               "requests.get().json().get", "httpx.Client().get().headers.get", "pathlib.Path().name.replace",
               "selenium.webdriver.Chrome().get_cookie().get", "asyncio.run");
  CAPTURE(path);
  CHECK(effects_of(Ecosystem::Python, path).empty());
}

TEST_CASE("look-alikes of dangerous JavaScript calls have no effects") {
  const std::string path =
      GENERATE("fetch().headers.get", "axios.get().headers.get", "better-sqlite3().prepare().run",
               "simple-git().status().files.push", "mongodb.Db().collection().find().toArray().find");
  CAPTURE(path);
  CHECK(effects_of(Ecosystem::JavaScript, path).empty());
}

TEST_CASE("a sanitiser clears only the sinks that it protects") {
  using model::SinkKind;
  CHECK(built_in().call(Ecosystem::Python, "shlex.quote")->clears == only(SinkKind::Shell));
  CHECK((built_in().call(Ecosystem::Python, "urllib.parse.quote")->clears & only(SinkKind::Path)) == 0);
  CHECK(built_in().call(Ecosystem::JavaScript, "encodeURIComponent")->clears ==
        (only(SinkKind::Path) | only(SinkKind::Url)));
}

TEST_CASE("only clients with no default timeout need one") {
  CHECK_FALSE(built_in().call(Ecosystem::Python, "requests.post")->timeout.empty());
  CHECK(built_in().call(Ecosystem::Python, "httpx.post")->timeout.empty());
}

TEST_CASE("programs are found by any of their names") {
  CHECK(built_in().program("python3.12")->runs == model::SinkKind::Code);
  CHECK(built_in().program("pwsh.exe")->runs == model::SinkKind::Shell);
  CHECK(built_in().program("kubectl")->sandbox_commands.empty());
}

}  // namespace
}  // namespace agentscan::rules
