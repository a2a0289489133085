#include <catch2/catch.hpp>
#include <map>
#include <set>

#include "agentscan/base/files.hpp"
#include "agentscan/base/text.hpp"
#include "fixture.hpp"

namespace agentscan::testing {
namespace {

using Parts = std::set<std::string>;

/// By the name of the fixture, from rows such as `| Name | `id` | Python | agents, tools |`.
std::map<std::string, Parts> documented_parts() {
  const std::string page =
      read_file(AGENTSCAN_SOURCE_DIR "/docs/coverage.md", std::size_t{1} << 20U).value_or("");
  std::map<std::string, Parts> rows;
  for (const std::string_view line : split(page, '\n')) {
    const std::vector<std::string_view> cells = split(line, '|');
    if (cells.size() != 6 || !trim(cells[2]).starts_with('`')) continue;
    const std::string_view id = trim(cells[2]).substr(1, trim(cells[2]).size() - 2);
    const std::string language = trim(cells[3]) == "C#" ? "csharp" : to_lower(trim(cells[3]));
    for (const std::string_view part : split(cells[4], ','))
      rows[std::string(id) + '-' + language].emplace(trim(part));
  }
  return rows;
}

Parts parts_found(const model::Inventory& inventory, std::string_view sdk) {
  Parts parts;
  for (const model::Agent& agent : inventory.agents) {
    if (agent.sdk == sdk) parts.insert("agents");
    if (agent.sdk == sdk && !agent.delegates.empty()) parts.insert("delegates");
  }
  for (const model::Tool& tool : inventory.tools) {
    if (tool.sdk == sdk)
      parts.insert(tool.is_provided ? "provided tools" : std::string(name_of(tool.kind)) + 's');
  }
  for (const model::McpServer& server : inventory.mcp_servers) {
    if (server.sdk == sdk)
      parts.insert(server.role == model::ServerRole::Offered ? "servers" : "MCP clients");
  }
  for (const model::Component& component : inventory.components) {
    const bool is_policy = component.kind == model::ComponentKind::Policy;
    if (component.sdk == sdk)
      parts.insert(is_policy ? "policies" : std::string(name_of(component.kind)) + 's');
  }
  return parts;
}

}  // namespace

TEST_CASE("docs/coverage.md says what each SDK's fixture shows, and no more") {
  std::map<std::string, Parts> documented = documented_parts();
  for (const std::filesystem::path& folder : cases_in("sdks")) {
    const std::string name = folder.filename().string();
    INFO(name);
    CHECK(documented[name] == parts_found(scan(tree_of(folder)).inventory, name.substr(0, name.rfind('-'))));
    documented.erase(name);
  }
  CHECK(documented.empty());
}

TEST_CASE("every supported SDK has a row in docs/coverage.md") {
  const std::map<std::string, Parts> documented = documented_parts();
  const Result<rules::Catalogue> catalogue = rules::Catalogue::load({});
  REQUIRE(catalogue);
  for (const rules::Sdk& sdk : catalogue->sdks()) {
    const std::string_view language =
        sdk.ecosystem == model::Ecosystem::JavaScript ? "typescript" : name_of(sdk.ecosystem);
    INFO(sdk.id << " for " << language);
    CHECK(
        (sdk.rows.empty() || sdk.id == "other" || documented.contains(sdk.id + '-' + std::string(language))));
  }
}

}  // namespace agentscan::testing
