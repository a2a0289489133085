#include "project.hpp"

namespace agentscan::testing {
namespace {

std::string denying(const std::string& when) {
  return "policies:\n- {id: ours, action: deny, when: {" + when + "}}\n";
}

TEST_CASE("a policy denies only when all its tests hold") {
  const auto [when, is_denied] =
      GENERATE(table<std::string, bool>({{"rule_ids: [tool/shell-injection]", true},
                                         {"rule_ids: tool/ssrf", false},
                                         {"min_severity: high", true},
                                         {"severity: medium", false},
                                         {"min_severity: high, path_glob: '*.py'", true},
                                         {"min_severity: high, path_glob: src/", false},
                                         {"capabilities_any: [databases, shell]", true},
                                         {"capabilities_all: [databases, shell]", false},
                                         {"capabilities_all: shell/execute", true},
                                         {"capabilities_any: human_approval", false},
                                         {"frameworks: openai_agents", true},
                                         {"frameworks: mastra, min_severity: high", false},
                                         {"agent: oncall", false},
                                         {"mcp: {remote: true}", false},
                                         {"kind: escalation", false}}));
  const Project project;
  project.set("policy", denying(when));
  const Finished run = project.scan({"--fail-on", "none"});
  INFO(when);
  CHECK(run.code == (is_denied ? 1 : 0));
  CHECK(json_at(run.output, "/policy/outcome") == (is_denied ? "deny" : "warn"));
}

TEST_CASE("a policy can tell a remote server with no authentication") {
  const Project project;
  project.set("policy", denying("mcp: {remote: true, authentication_evidence: false}"));
  const auto code_with = [&](const std::string& server) {
    project.write(".mcp.json", R"({"mcpServers": {"wiki": {)" + server + "}}}");
    return project.scan({"--fail-on", "none"}).code;
  };
  CHECK(code_with(R"("type": "http", "url": "https://wiki.example.com/mcp")") == 1);
  CHECK(
      code_with(
          R"("type": "http", "url": "https://wiki.example.com/mcp", "headers": {"Authorization": "Bearer ${T}"})") ==
      0);
  CHECK(code_with(R"("command": "wiki-server")") == 0);
}

TEST_CASE("allow exempts nothing, and a suppression does") {
  const Project project;
  project.set("policy",
              denying("min_severity: high") + "- {id: lax, action: allow, when: {rule_ids: 'tool/*'}}\n");
  CHECK(project.scan({"--fail-on", "none"}).code == 1);
  project.set("suppressions", "suppressions: [{rule_id: tool/shell-injection, reason: known, owner: us}]");
  CHECK(project.scan().code == 0);
}

TEST_CASE("each profile passes a clean project, and judges a critical finding as it says") {
  const auto [profile, code] = GENERATE(table<std::string, int>(
      {{"developer", 1}, {"strict-ci", 1}, {"production-agent", 1}, {"mcp", 0}, {"rag", 0}}));
  const Project project;
  CHECK(project.scan({"--fail-on", "none", "--policy", profile}).code == code);
  project.write("tool.py", "from llama_index.core import VectorStoreIndex\n");
  CHECK(json_at(project.scan({"--policy", profile}).output, "/policy/outcome") == "allow");
}

TEST_CASE("a policy that does not exist is exit 2") {
  const Project project;
  CHECK_THAT(project.scan({"--policy", "strict-cl"}).errors, Catch::Contains("Did you mean strict-ci?"));
  CHECK(project.scan({"--policy", project / "missing.yaml"}).code == 2);
  project.write("team.yaml", denying("min_severity: high"));
  CHECK(project.scan({"--fail-on", "none", "--untrusted", "--policy", project / "team.yaml"}).code == 1);
}

TEST_CASE("a report never replaces the policy or the settings by which it is made") {
  const Project project;
  const std::string policy = denying("min_severity: high");
  project.set("policy", policy);
  project.write("team.yaml", policy);
  for (const std::string name : {".agentscan/policy.yaml", "team.yaml"}) {
    const Finished run = project.scan({"--policy", project / "team.yaml", "--output", project / name});
    CHECK(run.code == 2);
    CHECK_THAT(run.errors, Catch::Contains("Choose another file"));
    CHECK(contents_of(project / name) == policy);
  }
}

TEST_CASE("a policy that names an agent which is not there gets a warning") {
  const Project project;
  project.write("bot.py", "from agents import Agent\n\nbot = Agent(name='Support')\n");
  project.set("policy", denying("agent: [support, suport]"));
  for (const std::string command : {"scan", "scan-all"}) {
    const std::string report = agentscan({command, project.path(), "--format", "json"}).output;
    CHECK(check_schema(report_schema(), report) == "valid");
    CHECK(json_at(report, "/notices/0/kind") == "unknown-agent");
    CHECK(json_at(report, "/notices/0/line") == "2");
    CHECK_THAT(json_at(report, "/notices"), Catch::Contains("`suport`") && !Catch::Contains("`support`"));
  }
}

}  // namespace
}  // namespace agentscan::testing
