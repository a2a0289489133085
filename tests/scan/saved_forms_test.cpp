// A file gives the same result however it is spelled or saved, and one that cannot be read says so.
#include <algorithm>
#include <catch2/catch.hpp>

#include "fixture.hpp"

namespace agentscan::testing {
namespace {

bool has_finding_of(const model::ScanResult& result, std::string_view rule) {
  return std::ranges::count(result.findings, rule, &model::Finding::rule) > 0;
}

model::ScanResult scan_dify_app(const std::string& enabled, const std::string& temperature) {
  return scan(Files{{"app.yml",
                     "kind: app\napp: {name: Quiz, mode: agent-chat}\nmodel_config:\n"
                     "  model: {name: gpt-4o, completion_params: {temperature: " +
                         temperature + "}}\n  agent_mode: {enabled: " + enabled + "}\n"}});
}

TEST_CASE("a workflow's switch may be spelled in any of YAML's ways") {
  for (const char* on : {"true", "True", "TRUE"}) CHECK(scan_dify_app(on, "1").inventory.agents.size() == 1);
  CHECK(scan_dify_app("False", "1").inventory.agents.empty());
}

TEST_CASE("a small temperature with an exponent is not high") {
  CHECK(has_finding_of(scan_dify_app("true", "2"), "model/high-temperature"));
  CHECK_FALSE(has_finding_of(scan_dify_app("true", "2E-01"), "model/high-temperature"));
}

TEST_CASE("a tsconfig.json that cannot be read shows in coverage where it bears on agent code") {
  const auto skipped_with = [](const std::string& path, const std::string& text) {
    return scan(Files{{"app/a.ts", "import { tool } from '@openai/agents';"}, {path, text}}).coverage.skipped;
  };
  for (const char* path : {"tsconfig.json", "app/tsconfig.json"}) {
    const auto skipped = skipped_with(path, "{\n\"compilerOptions\": ]");
    REQUIRE(skipped.size() == 1);
    CHECK(skipped[0].file == path);
    CHECK(skipped[0].reason == model::SkipReason::Unreadable);
    CHECK_THAT(skipped[0].detail, Catch::Contains("line 2"));
  }
  CHECK(skipped_with("site/tsconfig.json", "]").empty());
  CHECK(skipped_with("tsconfig.json", "\n").empty());
}

}  // namespace
}  // namespace agentscan::testing
