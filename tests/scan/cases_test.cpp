// A case is a tree in `input/` and the right answer in `expect.json`.
#include <algorithm>
#include <catch2/catch.hpp>

#include "fixture.hpp"
#include "support/json.hpp"
#include "support/temp_folder.hpp"

namespace agentscan::testing {
namespace {

template <typename Item>
void check_names(const std::vector<Item>& found, const std::string& expected, const std::string& list) {
  if (json_at(expected, list) == "(missing)") return;
  for (std::size_t index = 0; index < json_size(expected, list); ++index) {
    const std::string name = json_at(expected, list + "/" + std::to_string(index));
    CAPTURE(list, name);
    CHECK(std::ranges::count(found, name, &Item::name) == 1);
  }
}

void check_quiet(const model::ScanResult& result) {
  for (const model::Finding& finding : result.findings) {
    INFO(finding.location.file << ":" << finding.location.line << ": " << finding.rule);
    CHECK(finding.severity < model::Severity::Medium);
  }
}

void check_finding(const model::ScanResult& result, const std::string& expected) {
  const std::string file = json_at(expected, "/finding/file");
  const auto least = enum_named<model::Severity>(json_at(expected, "/finding/min_severity"));
  CAPTURE(file);
  REQUIRE(least.has_value());
  CHECK(std::ranges::any_of(result.findings, [&](const model::Finding& finding) {
    return finding.location.file == file && finding.severity >= least;
  }));
}

TEST_CASE("each case gives its expected answer") {
  for (const std::filesystem::path& folder : cases_in("cases")) {
    const std::string expected = contents_of(folder / "expect.json");
    INFO(folder.string() << ": " << json_at(expected, "/why"));
    const model::ScanResult result = scan(tree_of(folder / "input"));
    check_names(result.inventory.tools, expected, "/tools");
    check_names(result.inventory.skills, expected, "/skills");
    check_names(result.inventory.mcp_servers, expected, "/mcp_servers");
    if (json_at(expected, "/quiet") == "true") {
      check_quiet(result);
    } else {
      check_finding(result, expected);
    }
  }
}

}  // namespace
}  // namespace agentscan::testing
