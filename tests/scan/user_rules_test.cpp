#include <catch2/catch.hpp>
#include <set>

#include "agentscan/rules/catalogue.hpp"
#include "agentscan/rules/code_terms.hpp"
#include "fixture.hpp"
#include "support/temp_folder.hpp"

namespace agentscan::testing {
namespace {

using Ids = std::set<std::string>;

Ids rules_fired(const model::ScanResult& result) {
  Ids ids;
  for (const model::Finding& finding : result.findings) ids.insert(finding.rule);
  return ids;
}

model::ScanResult scan_with(const std::string& rule_file, const Files& files) {
  const TempFolder folder;
  folder.write("acme.yaml", rule_file);
  const auto catalogue = rules::Catalogue::load({folder.path()});
  if (!catalogue) FAIL(catalogue.error().message);
  return pipeline::scan(collect::from_memory(files), *catalogue, {});
}

Files tool_that_runs(const std::string& statement) {
  return {{"tools.py", R"(import acme, os
from agents import function_tool

@function_tool
def pingHost(host: str):
    """Ping a host."""
    )" + statement + "\n"}};
}

TEST_CASE("a user's API rows add sinks and sanitisers") {
  const std::string rows = R"(kind: apis
language: python
rows:
  - {call: acme.launch, capability: shell/execute, sinks: {shell: 0}}
  - {call: acme.tidy, clears: all}
)";
  const Files sink = tool_that_runs("acme.launch('ping ' + host)");
  CHECK(rules_fired(scan(sink)).empty());
  CHECK(rules_fired(scan_with(rows, sink)) == Ids{"tool/shell-injection"});

  const Files sanitised = tool_that_runs("os.system('ping ' + acme.tidy(host))");
  CHECK(rules_fired(scan(sanitised)) == Ids{"tool/shell-injection"});
  CHECK(rules_fired(scan_with(rows, sanitised)).empty());
}

TEST_CASE("a user's SDK rows add tools") {
  const Files files = {{"sums.js", R"(const acme = require("@acme/bots");
acme.skill("work_out", "Work out a sum.", (input) => eval(input.sum));
)"}};
  CHECK(scan(files).inventory.tools.empty());

  const model::ScanResult result = scan_with(R"(kind: sdk
id: acme
language: javascript
modules: "@acme/bots"
rows:
  - {makes: tool, call: "@acme/bots.skill", name: 0, description: 1, handler: 2, passes: input}
)",
                                             files);
  REQUIRE(result.inventory.tools.size() == 1);
  CHECK(result.inventory.tools.front().name == "work_out");
  CHECK(result.inventory.tools.front().sdk == "acme");
  CHECK(rules_fired(result).contains("tool/code-injection"));
}

TEST_CASE("a user's terms add types that make input safe") {
  const Files files = {{"a.py",
                        "import os, acme\nfrom agents import function_tool\n@function_tool\n"
                        "def ping(port: acme.Port):\n  os.system(f'ping {port}')\n"}};
  CHECK(rules_fired(scan(files)).contains("tool/shell-injection"));
  CHECK_FALSE(rules_fired(scan_with("kind: terms\nterms: {schema-numbers: port}\n", files))
                  .contains("tool/shell-injection"));
}

TEST_CASE("every list of terms that the analysis names is built in") {
  const rules::Catalogue catalogue = rules::Catalogue::load({}).value();
  for (const std::string_view name : names_of(rules::CodeTerm{})) {
    CAPTURE(name);
    CHECK_FALSE(catalogue.terms(name).empty());
  }
}

TEST_CASE("a user's check adds findings") {
  const Files files = tool_that_runs("return host");
  CHECK(scan(files).findings.empty());

  const model::ScanResult result = scan_with(R"(kind: check
id: acme/tool-name
title: Tool name is not in snake case
subject: tool
severity: medium
when: {field: name, matches: "[A-Z]"}
message: rename {name} in snake case
why: Our prompts refer to tools in snake case.
fix: Rename the tool.
examples:
  fires: {tools.py: "import agents\n@agents.function_tool\ndef getTime(): ..."}
  quiet: {tools.py: "import agents\n@agents.function_tool\ndef get_time(): ..."}
)",
                                             files);
  REQUIRE(rules_fired(result) == Ids{"acme/tool-name"});
  CHECK(result.findings.front().message == "rename pingHost in snake case");
  CHECK(result.findings.front().severity == model::Severity::Medium);
}

}  // namespace
}  // namespace agentscan::testing
