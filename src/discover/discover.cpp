#include "agentscan/discover/discover.hpp"

#include <numeric>

#include "drafts.hpp"

namespace agentscan::discover {
namespace {

/// For each entry, its index once they are sorted by location and name.
template <typename Entry>
std::vector<std::size_t> sorted_positions(const std::vector<Entry>& entries) {
  std::vector<std::size_t> order(entries.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(
      order, {}, [&](std::size_t index) { return std::tie(entries[index].location, entries[index].name); });
  std::vector<std::size_t> positions(order.size());
  for (std::size_t position = 0; position < order.size(); ++position) positions[order[position]] = position;
  return positions;
}

template <typename Entry>
std::vector<Entry> rearranged(std::vector<Entry> entries, const std::vector<std::size_t>& positions) {
  std::vector<Entry> moved(entries.size());
  for (std::size_t index = 0; index < entries.size(); ++index)
    moved[positions[index]] = std::move(entries[index]);
  return moved;
}

void sort_inventory(Drafts& drafts) {
  model::Inventory& inventory = drafts.inventory;
  const std::vector<std::size_t> tools = sorted_positions(inventory.tools);
  const std::vector<std::size_t> agents = sorted_positions(inventory.agents);
  const std::vector<std::size_t> servers = sorted_positions(inventory.mcp_servers);
  for (model::Agent& agent : inventory.agents) {
    for (std::size_t& tool : agent.tools) tool = tools[tool];
    for (std::size_t& delegate : agent.delegates) delegate = agents[delegate];
  }
  inventory.tools = rearranged(std::move(inventory.tools), tools);
  inventory.agents = rearranged(std::move(inventory.agents), agents);
  inventory.mcp_servers = rearranged(std::move(inventory.mcp_servers), servers);
  drafts.handlers = rearranged(std::move(drafts.handlers), tools);
}

}  // namespace

Discovery discover(const resolve::Program& program, const rules::Catalogue& catalogue) {
  auto heap = std::make_unique<eval::Heap>();
  auto collector = std::make_unique<Collector>(program, catalogue);
  auto evaluator =
      std::make_unique<eval::Evaluator>(program, catalogue, *heap, *collector, eval::Purpose::Discovery);
  collector->run(*evaluator);

  Drafts drafts{.evaluator = *evaluator};
  for (const auto find : {find_servers, find_registered_tools, find_dispatched_tools, find_tools_by_members,
                          find_agents, find_toolkit_functions})
    find(drafts, collector->sightings());
  for (const eval::Site& site : collector->limits_reached()) {
    drafts.gaps.push_back(
        {.location = locate(site),
         .kind = model::GapKind::AnalysisLimit,
         .detail = "the search for tools stopped at this call, at its step or depth limit"});
  }
  sort_inventory(drafts);
  return {.inventory = std::move(drafts.inventory),
          .handlers = std::move(drafts.handlers),
          .gaps = std::move(drafts.gaps),
          .heap = std::move(heap),
          .observer = std::move(collector),
          .evaluator = std::move(evaluator)};
}

}  // namespace agentscan::discover
