#include "agentscan/model/inventory.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>
#include "agentscan/base/lists.hpp"

namespace agentscan::model {
namespace {

/// Gives the new index of each item. A list to which nothing was added keeps its order.
template <typename Item>
std::vector<std::size_t> sort_if_grown(std::vector<Item>& all, const std::vector<Item>& added) {
  std::vector<std::size_t> order(all.size());
  std::iota(order.begin(), order.end(), 0);
  if (added.empty()) return order;
  std::ranges::stable_sort(order, {},
                           [&](std::size_t at) { return std::tie(all[at].location, all[at].name); });
  std::vector<Item> sorted;
  std::vector<std::size_t> moved_to(all.size());
  for (const std::size_t from : order) {
    moved_to[from] = sorted.size();
    sorted.push_back(std::move(all[from]));
  }
  all = std::move(sorted);
  return moved_to;
}

}  // namespace

void append(Inventory& all, Inventory& more) {
  for (Agent& agent : more.agents) {
    for (std::size_t& tool : agent.tools) tool += all.tools.size();
    for (std::size_t& delegate : agent.delegates) delegate += all.agents.size();
    for (std::size_t& server : agent.servers) server += all.mcp_servers.size();
  }
  move_onto(all.agents, more.agents);
  move_onto(all.tools, more.tools);
  move_onto(all.mcp_servers, more.mcp_servers);
  move_onto(all.components, more.components);
  move_onto(all.skills, more.skills);
  move_onto(all.credentials, more.credentials);
  move_onto(all.dependencies, more.dependencies);
}

void merge(Inventory& all, Inventory more) {
  append(all, more);
  const std::vector<std::size_t> agents = sort_if_grown(all.agents, more.agents);
  const std::vector<std::size_t> tools = sort_if_grown(all.tools, more.tools);
  const std::vector<std::size_t> servers = sort_if_grown(all.mcp_servers, more.mcp_servers);
  sort_if_grown(all.components, more.components);
  sort_if_grown(all.skills, more.skills);
  sort_if_grown(all.credentials, more.credentials);
  sort_if_grown(all.dependencies, more.dependencies);
  for (Agent& agent : all.agents) {
    for (std::size_t& tool : agent.tools) tool = tools[tool];
    for (std::size_t& delegate : agent.delegates) delegate = agents[delegate];
    for (std::size_t& server : agent.servers) server = servers[server];
  }
}

const Option& option_of(const Options& options, std::string_view name) {
  static const Option kUnknown{.presence = Presence::Unresolved};
  const auto found = options.find(name);
  return found == options.end() ? kUnknown : found->second;
}

bool is_on(const Option& option) {
  return option.presence == Presence::Set && option.values != std::vector<std::string>{"false"};
}

}  // namespace agentscan::model
