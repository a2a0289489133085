#include "graph.hpp"

#include <algorithm>

#include "agentscan/base/paths.hpp"
#include "wording.hpp"

namespace agentscan::report::html {
namespace {

template <typename Item>
Node node_for(const Item& item, std::string_view kind, Column column) {
  return {.kind = std::string(kind),
          .name = item.name,
          .column = column,
          .location = item.location,
          .capabilities = item.capabilities};
}

/// Agents, tools and servers come first and in that order, so that their indexes carry over.
void add_inventory(std::vector<Node>& nodes, const model::Inventory& inventory) {
  const std::size_t first_tool = inventory.agents.size();
  const std::size_t first_server = first_tool + inventory.tools.size();
  for (const model::Agent& agent : inventory.agents) {
    Node& node = nodes.emplace_back(node_for(agent, "agent", Column::Holder));
    if (!agent.tools_complete) node.traits.emplace_back("may have more tools");
    for (const std::size_t delegate : agent.delegates) node.links[delegate];
    for (const std::size_t tool : agent.tools) node.links[first_tool + tool];
    for (const std::size_t server : agent.servers) node.links[first_server + server];
  }
  for (const model::Tool& tool : inventory.tools) {
    Node& node = nodes.emplace_back(node_for(tool, name_of(tool.kind), Column::Means));
    node.description = tool.description.text;
    if (tool.approval == model::Presence::Set) node.traits.emplace_back("needs approval");
    if (tool.brings_untrusted_content) node.traits.emplace_back("brings untrusted content");
  }
  for (const model::McpServer& server : inventory.mcp_servers) {
    const bool is_offered = server.role == model::ServerRole::Offered;
    nodes.push_back(node_for(server, "MCP server", is_offered ? Column::Holder : Column::Means));
  }
  for (const model::Skill& skill : inventory.skills)
    nodes.emplace_back(node_for(skill, kind_of(skill), Column::Means)).description = skill.description;
  for (const model::Component& component : inventory.components) {
    if (!component.capabilities.empty())
      nodes.push_back(node_for(component, name_of(component.kind), Column::Means));
  }
}

/// Of several servers with one name, a tool belongs to the one whose path is most like its own.
void link_offered_tools(std::vector<Node>& nodes, const model::Inventory& inventory) {
  const std::size_t first_tool = inventory.agents.size();
  for (std::size_t index = 0; index < inventory.tools.size(); ++index) {
    const model::Tool& tool = inventory.tools[index];
    if (tool.server.empty()) continue;
    Node* nearest = nullptr;
    std::size_t longest = 0;
    for (std::size_t at = 0; at < inventory.mcp_servers.size(); ++at) {
      Node& server = nodes[first_tool + inventory.tools.size() + at];
      if (server.name != tool.server || server.column != Column::Holder) continue;
      const std::size_t shared = shared_start(tool.location.file, server.location.file);
      if (nearest == nullptr || shared > longest) nearest = &server;
      longest = std::max(longest, shared);
    }
    if (nearest != nullptr) nearest->links[first_tool + index];
  }
}

/// A subagent is granted its assistant's own tools, which the inventory does not list. Those with the same
/// powers share a node.
void add_built_in_tools(std::vector<Node>& nodes) {
  std::map<std::vector<std::string>, std::size_t> by_powers;
  const std::size_t count = nodes.size();
  for (std::size_t index = 0; index < count; ++index) {
    if (nodes[index].column != Column::Holder) continue;
    std::vector<model::Capability> own = nodes[index].capabilities;
    for (const auto& link : nodes[index].links) {
      for (const auto& use : uses_of(nodes[link.first]))
        std::erase_if(own, [&](const model::Capability& capability) { return capability.kind == use.first; });
    }
    std::erase_if(own, [&](const model::Capability& capability) {
      return capability.kind == model::CapabilityKind::Delegation && !nodes[index].links.empty();
    });
    if (own.empty()) continue;
    const auto [entry, is_new] = by_powers.try_emplace(describe(own, Verbosity::Verbose), nodes.size());
    nodes[index].links[entry->second];
    if (is_new) nodes.push_back({.kind = "grant", .name = "built-in tools", .capabilities = std::move(own)});
  }
}

void add_capabilities(Graph& graph) {
  const std::size_t count = graph.nodes.size();
  for (std::size_t index = 0; index < count; ++index) {
    if (graph.nodes[index].column != Column::Means) continue;
    for (const auto& [kind, use] : uses_of(graph.nodes[index])) {
      const auto [entry, is_new] = graph.capability_nodes.try_emplace(kind, graph.nodes.size());
      graph.nodes[index].links[entry->second];
      if (is_new) {
        graph.nodes.push_back(
            {.kind = "capability", .name = std::string(name_of(kind)), .column = Column::Capability});
      }
    }
  }
}

void mark_shifts(std::vector<Node>& nodes, const model::Comparison& comparison) {
  std::multimap<model::Location, const model::SubjectChange*> by_place;
  for (const model::SubjectChange& change : comparison.changes) {
    if (change.shift != model::Shift::Removed) by_place.emplace(change.location, &change);
  }
  for (Node& node : nodes) {
    for (auto [entry, end] = by_place.equal_range(node.location); entry != end; ++entry) {
      if (entry->second->subject.find(node.name) != std::string::npos) node.shift = entry->second->shift;
    }
  }
}

}  // namespace

std::map<model::CapabilityKind, Use> uses_of(const Node& node) {
  std::map<model::CapabilityKind, Use> uses;
  for (const model::Capability& capability : node.capabilities) {
    Use& use = uses[capability.kind];
    use.strongest = std::max(use.strongest, capability.mode);
    use.capabilities.push_back(capability);
  }
  return uses;
}

Graph graph_of(const model::ScanResult& result) {
  Graph graph;
  add_inventory(graph.nodes, result.inventory);
  link_offered_tools(graph.nodes, result.inventory);
  add_built_in_tools(graph.nodes);
  add_capabilities(graph);
  if (result.comparison) mark_shifts(graph.nodes, *result.comparison);
  mark_risks(graph, result);
  return graph;
}

}  // namespace agentscan::report::html
