#include <catch2/catch.hpp>

#include "agentscan/base/text.hpp"
#include "declare.hpp"
#include "support/temp_folder.hpp"

namespace agentscan::workflows {
namespace {

/// An agent whose reply is the script of a node that no built-in list names.
Declarations declared_with(const std::string& terms) {
  const testing::TempFolder folder;
  folder.write("terms.yaml", "kind: terms\nterms:\n  " + terms + '\n');
  const rules::Catalogue catalogue = rules::Catalogue::load({folder / "terms.yaml"}).value();
  const std::string flow = n8n_ring({{"agent", ""}, {"acmeShell", R"("script": "={{ $json.output }}")"}});
  return read_declarations(collect::from_memory({{"flow.json", flow}}), catalogue, 1);
}

TEST_CASE("a user's terms make a node a sink") {
  const Declarations found = declared_with("n8n-actions: acmeShell => shell/execute => shell => script");
  REQUIRE(found.wires.size() == 1);
  CHECK(found.wires[0].to == model::SinkKind::Shell);
  CHECK(found.gaps.empty());
}

TEST_CASE("a mistyped entry is a gap that names the fault") {
  const auto [terms, fault] = GENERATE(table<std::string, std::string>({
      {"n8n-actions: acmeShell", "does not say what is done"},
      {"n8n-actions: acmeShell => shell => shell => script", "`shell` is no capability"},
      {"n8n-actions: acmeShell => shell/execute => bash => script", "`bash` is no kind of sink"},
      {"n8n-roles: acmeShell => runner", "`runner` is no role"},
  }));
  const Declarations found = declared_with(terms);
  CHECK(found.wires.empty());
  REQUIRE(found.gaps.size() == 1);
  CHECK_THAT(found.gaps[0].detail, Catch::Contains(fault));
}

TEST_CASE("every built-in entry can be read") {
  const rules::Catalogue catalogue = rules::Catalogue::load({}).value();
  const auto first_names = [&](std::string_view list) {
    std::vector<std::string> names;
    for (const std::string& entry : catalogue.terms(list)) names.push_back(entry.substr(0, entry.find(' ')));
    REQUIRE_FALSE(names.empty());
    return names;
  };
  std::vector<std::pair<std::string, std::string>> nodes;
  for (const char* list : {"n8n-roles", "n8n-actions"}) {
    for (const std::string& name : first_names(list)) nodes.emplace_back(name, "");
  }
  std::string dify = "kind: app\napp: {name: one}\nworkflow:\n graph:\n  nodes:\n";
  for (const std::string& name : first_names("dify-nodes")) dify += "  - data: {type: '" + name + "'}\n";
  for (const std::string& name : first_names("dify-tools"))
    dify += "  - data: {type: tool, tool_name: '" + name + "'}\n";
  const std::string adk = "name: one\ntools: [" + join(first_names("adk-tools"), ", ") + "]\n";

  const Declarations found = declared_in(
      collect::from_memory({{"app.yml", dify}, {"flow.json", n8n_ring(nodes)}, {"root_agent.yaml", adk}}));
  CHECK(found.files.size() == 3);
  CHECK(found.gaps.empty());
}

}  // namespace
}  // namespace agentscan::workflows
