#include <catch2/catch.hpp>

#include "agentscan/base/text.hpp"
#include "support/json.hpp"
#include "support/program.hpp"
#include "support/samples.hpp"
#include "support/temp_folder.hpp"

namespace agentscan::testing {
namespace {

std::string example_with_tool(const std::string& name) {
  return R"({a.py: "from agents import function_tool\n@function_tool\ndef )" + name +
         R"((x: int): return x\n"})";
}

std::string check_on_tail_logs(const std::string& fires, const std::string& quiet) {
  return R"(kind: check
id: acme/no-log-tools
title: A tool reads logs
subject: tool
severity: high
when: {field: name, equals: tail_logs}
message: "{name} reads logs"
why: Logs hold personal data.
fix: Remove the tool.
examples:
  fires: )" +
         example_with_tool(fires) + "\n  quiet: " + example_with_tool(quiet) + "\n";
}

}  // namespace

TEST_CASE("Rules are listed, alone or by analyzer") {
  CHECK(contains(agentscan({"rules", "list"}).output, "\ntool/shell-injection "));
  const std::string grouped = agentscan({"rules", "list", "--by-analyzer"}).output;
  CHECK(contains(grouped.substr(grouped.find("Analyzer: flow")), "tool/shell-injection"));
}

TEST_CASE("A rule is explained with its examples") {
  const Finished run = agentscan({"rules", "explain", "tool/shell-injection"});
  CHECK(run.code == 0);
  for (const char* part : {"CWE-78", "Why it matters", "Fix", "\nReported (", "\nNot reported ("}) {
    CHECK(contains(run.output, part));
  }
}

TEST_CASE("A rule is explained under another scanner's id") {
  CHECK(agentscan({"rules", "explain", "LC-011"}).output ==
        agentscan({"rules", "explain", "tool/shell-injection"}).output);
  CHECK(contains(agentscan({"rules", "explain", "cap_autonomy"}).output, "agent/unbounded-loop"));
}

TEST_CASE("The rules for the limits of users' signatures are explained without any") {
  const Finished run = agentscan({"rules", "explain", GENERATE("scan/signature-limit", "scan/yara-limit")});
  CHECK(run.code == 0);
  CHECK(contains(run.output, "gave up on a file"));
}

TEST_CASE("A mistyped rule id gets a suggestion") {
  const Finished run =
      agentscan({"rules", "explain", GENERATE("tool/shel-injektion", "shell-injection", "SHELL-INJ")});
  CHECK(run.code == 2);
  CHECK(contains(run.errors, "Did you mean tool/shell-injection"));
}

TEST_CASE("Every built-in check fires on one example and not on the other") {
  const Finished run = agentscan({"rules", "test"});
  CAPTURE(run.output);
  CHECK(run.code == 0);
  CHECK(contains(run.output, "ok      tool/shell-injection\n"));
}

TEST_CASE("The rule reference is up to date") {
  INFO("Run: ./dev run rules list --format markdown > docs/rules.md");
  CHECK(contents_of(AGENTSCAN_SOURCE_DIR "/docs/rules.md") ==
        agentscan({"rules", "list", "--format", "markdown"}).output);
}

TEST_CASE("A user's check is validated, tested, explained and run") {
  const TempFolder folder;
  folder.write("rules/logs.yaml", check_on_tail_logs("tail_logs", "add"));
  folder.write("code/tools.py", flawed_tool());
  const std::string rules = folder / "rules";
  CHECK(agentscan({"rules", "validate", rules}).code == 0);
  CHECK(agentscan({"rules", "test", rules}).output ==
        "ok      acme/no-log-tools\n\n1 check tested, 0 failed\n");
  CHECK(agentscan({"rules", "explain", "--rules", rules, "acme/no-log-tools"}).code == 0);
  const std::string report =
      agentscan({"scan", "--rules", rules, folder / "code", "--format", "json"}).output;
  CHECK(contains(json_at(report, "/findings"), "tail_logs reads logs"));
}

TEST_CASE("A check whose examples disagree with it fails its test") {
  const TempFolder folder;
  folder.write("logs.yaml", check_on_tail_logs("add", "tail_logs"));
  const Finished run = agentscan({"rules", "test", folder / "logs.yaml"});
  CHECK(run.code == 1);
  CHECK(
      contains(run.output, "does not fire on the 'fires' example; it fires on the 'quiet' example at a.py:"));
}

TEST_CASE("A faulty rule file exits 2 with its place") {
  const TempFolder folder;
  folder.write("bad.yaml", "id: a\nkind: cheque\n");
  for (const char* command : {"validate", "test"}) {
    const Finished run = agentscan({"rules", command, folder.path()});
    CHECK(run.code == 2);
    CHECK(contains(run.errors, "bad.yaml:2:"));
  }
}

}  // namespace agentscan::testing
