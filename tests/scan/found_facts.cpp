#include <string_view>

#include "agentscan/base/text.hpp"
#include "fact.hpp"

namespace agentscan::testing {
namespace {

Fact fact_at(const model::Location& location, std::string keyword, std::string_view subject) {
  return {location.file, location.line, std::move(keyword), std::string(subject), {}};
}

std::set<std::string> kinds_and_modes(const std::vector<model::Capability>& capabilities) {
  std::set<std::string> words;
  for (const model::Capability& capability : capabilities) {
    words.insert(std::string(name_of(capability.kind)).append("/").append(name_of(capability.mode)));
  }
  return words;
}

/// Each option is an attribute: its values, `absent` or `unresolved`.
void add_options(Fact& fact, const model::Options& options) {
  for (const auto& [name, option] : options) {
    if (fact.attributes.contains(name)) continue;
    fact.attributes[name] = {option.values.begin(), option.values.end()};
    if (option.presence != model::Presence::Set)
      fact.attributes[name] = {std::string(name_of(option.presence))};
  }
}

Fact fact_of(const model::Finding& finding) {
  constexpr std::string_view kFamily = "tool/";
  std::string rule = finding.rule.substr(finding.rule.starts_with(kFamily) ? kFamily.size() : 0);
  Fact fact = fact_at(finding.location, "expect", rule.append(" ").append(name_of(finding.severity)));
  fact.attributes["confidence"].emplace(name_of(finding.confidence));
  for (const model::Reach& reach : finding.reaches) fact.attributes["tools"].insert(reach.tool);
  auto& guard = fact.attributes["guard"];
  if (contains(join(finding.notes, "\n"), "weak guard")) guard.insert("weak");
  auto& wording = fact.attributes["wording"];
  if (finding.message.starts_with("the model chooses")) wording.insert("by-design");
  return fact;
}

Fact fact_of(const model::Tool& tool) {
  Fact fact = fact_at(tool.location, std::string(name_of(tool.kind)), tool.name);
  fact.attributes["sdk"].insert(tool.sdk);
  fact.attributes["can"] = kinds_and_modes(tool.capabilities);
  auto& parameters = fact.attributes["params"];
  for (const model::Parameter& parameter : tool.parameters) parameters.insert(parameter.name);
  if (!tool.server.empty()) fact.attributes["server"].insert(tool.server);
  fact.attributes["approval"].emplace(name_of(tool.approval));
  fact.attributes["untrusted"].insert(tool.brings_untrusted_content ? "yes" : "no");
  add_options(fact, tool.options);
  return fact;
}

Fact fact_of(const model::Agent& agent, const model::Inventory& inventory) {
  Fact fact = fact_at(agent.location, "agent", agent.name);
  fact.attributes["can"] = kinds_and_modes(agent.capabilities);
  auto& tools = fact.attributes["tools"];
  for (const std::size_t index : agent.tools) tools.insert(inventory.tools.at(index).name);
  auto& delegates = fact.attributes["delegates"];
  for (const std::size_t index : agent.delegates) delegates.insert(inventory.agents.at(index).name);
  auto& servers = fact.attributes["servers"];
  for (const std::size_t index : agent.servers) servers.insert(inventory.mcp_servers.at(index).name);
  fact.attributes["sdk"].insert(agent.sdk);
  add_options(fact, agent.options);
  return fact;
}

}  // namespace

std::vector<Fact> found_facts(const model::ScanResult& result) {
  std::vector<Fact> facts;
  facts.reserve(result.findings.size() + result.inventory.tools.size());
  for (const model::Finding& finding : result.findings) facts.push_back(fact_of(finding));
  for (const model::Tool& tool : result.inventory.tools) facts.push_back(fact_of(tool));
  for (const model::Agent& agent : result.inventory.agents) facts.push_back(fact_of(agent, result.inventory));
  for (const model::McpServer& server : result.inventory.mcp_servers) {
    facts.push_back(fact_at(server.location, server.role == model::ServerRole::Offered ? "server" : "client",
                            server.name));
    facts.back().attributes["can"] = kinds_and_modes(server.capabilities);
    add_options(facts.back(), server.options);
  }
  for (const model::Component& component : result.inventory.components) {
    facts.push_back(fact_at(component.location, std::string(name_of(component.kind)), component.name));
    facts.back().attributes["can"] = kinds_and_modes(component.capabilities);
    add_options(facts.back(), component.options);
  }
  for (const model::Gap& gap : result.coverage.gaps) {
    facts.push_back(fact_at(gap.location, "gap", name_of(gap.kind)));
  }
  return facts;
}

}  // namespace agentscan::testing
