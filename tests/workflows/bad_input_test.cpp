#include <catch2/catch.hpp>

#include "declare.hpp"

namespace agentscan::workflows {
namespace {

TEST_CASE("a broken file of a known format is a gap") {
  const auto [path, text] = GENERATE(table<std::string, std::string>({
      {"flow.json", "{\"nodes\": [\n{\"type\": \"n8n-nodes-base.set\" ]"},
      {"app.yml", "kind: app\napp: {mode: ]"},
      {"stack.yaml", "Type: AWS::Bedrock::Agent\nProperties: ]"},
      {"policy.yaml", "network_policies:\n  one: ]"},
      {"root_agent.yaml", "name: one\ntools: ]"},
  }));
  CAPTURE(path);
  const Declarations found = declared_in(path, text);
  REQUIRE(found.gaps.size() == 1);
  CHECK(found.gaps[0].kind == model::GapKind::SyntaxError);
  CHECK(found.gaps[0].location.line == 2);
  CHECK(found.files.size() == 1);
}

TEST_CASE("other data files declare nothing, broken or not") {
  const auto [path, text] = GENERATE(table<std::string, std::string>({
      {"data.json", "{\"nodes\": ["},
      {"package.json", R"({"name": "n8n-nodes-sample", "n8n": {"nodes": ["dist/One.js"]}})"},
      {"chart.yaml", "kind: application\nmode: {{ .Values.mode }}"},
      {"notes.yaml", "example: 'Type: AWS::Bedrock::Agent'"},
  }));
  CAPTURE(path);
  const Declarations found = declared_in(path, text);
  CHECK(found.gaps.empty());
  CHECK(found.files.empty());
}

TEST_CASE("values of the wrong type do no harm") {
  const auto [path, text] = GENERATE(table<std::string, std::string>({
      {"flow.json", R"({"nodes": [1, null, {"type": "n8n-nodes-base.agent", "name": [], "parameters": 2}],
                        "connections": {"a": 1, "n8n-nodes-base.agent": {"ai_tool": [null, [{"node": {}}]]}}})"},
      {"app.yml", "kind: app\napp: {mode: []}\nworkflow: {graph: {nodes: [1, {data: {type: agent}}]}}"},
      {"stack.yaml", "Resources: {A: {Type: 'AWS::Bedrock::Agent', Properties: {ActionGroups: [1, {}]}}}"},
      {"policy.yaml", "network_policies: {one: {endpoints: [1, {host: {}}]}, two: 2}"},
      {"root_agent.yaml", "name: one\ntools: [{}, [], {name: AgentTool}]\nsub_agents: [1]"},
  }));
  CAPTURE(path);
  CHECK(declared_in(path, text).files.size() == 1);
}

TEST_CASE("a data file too large to read is reported if it starts like a workflow") {
  const std::string large(std::size_t{3} << 20U, ' ');
  const Declarations found =
      declared_in("flow.json", R"({"nodes": [{"type": "n8n-nodes-base.code"})" + large);
  REQUIRE(found.failed.size() == 1);
  CHECK(found.failed[0].reason == model::SkipReason::TooLarge);
  CHECK(declared_in("prices.json", large).failed.empty());
}

TEST_CASE("a file that is left out is not read") {
  collect::SourceTree tree =
      collect::from_memory({{"flow.json", n8n_ring({{"agent", ""}})}, {"root_agent.yaml", "name: one"}});
  CHECK(declared_in(tree).inventory.agents.size() == 2);
  for (collect::File& file : tree.files) file.left_out = model::SkipReason::Test;
  CHECK(declared_in(tree).inventory.agents.empty());
}

TEST_CASE("configs that name each other are read once") {
  const Declarations found = declared_in(
      collect::from_memory({{"other.yaml", "name: other\nsub_agents: [{config_path: ./root_agent.yaml}]"},
                            {"root_agent.yaml", "name: root\nsub_agents: [{config_path: other.yaml}]"}}));
  CHECK(found.inventory.agents.size() == 2);
  CHECK(found.gaps.empty());
}

TEST_CASE("a chain too long to follow is a gap") {
  std::vector<std::pair<std::string, std::string>> nodes(500, {"noOp", ""});
  nodes.emplace_back("executeCommand", R"("command": "={{ $json.output }}")");
  const Declarations found = declared_in("flow.json", n8n_ring(nodes));
  REQUIRE(found.gaps.size() == 1);
  CHECK(found.gaps[0].kind == model::GapKind::AnalysisLimit);
}

TEST_CASE("a secret in a setting is masked") {
  const Declarations found = declared_in(
      "flow.json",
      n8n_ring({{"mcpClientTool", R"("endpointUrl": "https://me:k3Jq8vLx2Zp9@example.com/mcp")"}}));
  REQUIRE(found.inventory.mcp_servers.size() == 1);
  CHECK_THAT(found.inventory.mcp_servers[0].options.at("url").values.at(0), !Catch::Contains("k3Jq8vLx2Zp9"));
}

}  // namespace
}  // namespace agentscan::workflows
