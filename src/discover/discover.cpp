#include "agentscan/discover/discover.hpp"

#include <numeric>

#include "agentscan/base/text.hpp"
#include "agentscan/eval/text_context.hpp"
#include "drafts.hpp"

namespace agentscan::discover {
namespace {

void note_clipped_descriptions(Drafts& drafts) {
  const auto is_clipped = [](const std::string& text) { return contains(text, eval::kClipMark); };
  for (const model::Tool& tool : drafts.inventory.tools) {
    if (!is_clipped(tool.description.text) &&
        std::ranges::none_of(tool.parameters, is_clipped, &model::Parameter::description))
      continue;
    drafts.gaps.push_back({.location = tool.location,
                           .kind = model::GapKind::AnalysisLimit,
                           .detail = "this tool has a long computed description, whose middle was not read"});
  }
}

/// Input that a schema says nothing of counts as unchecked, so only a parameter's description can be missed.
void note_unread_parameters(Drafts& drafts) {
  const auto is_unread = [](const eval::Property& property) { return property.schema->is_cut_short; };
  for (std::size_t tool = 0; tool < drafts.handlers.size(); ++tool) {
    const eval::Schema* schema = drafts.handlers[tool].front().schema;
    if (schema == nullptr || (!schema->is_cut_short && std::ranges::none_of(schema->properties, is_unread)))
      continue;
    drafts.gaps.push_back(
        {.location = drafts.inventory.tools[tool].location,
         .kind = model::GapKind::AnalysisLimit,
         .detail = "this tool's schema is too large or too deep, so some parameters were not read"});
  }
}

/// For each entry, its index once they are sorted by location and name, with those in `last` at the end.
template <typename Entry>
std::vector<std::size_t> sorted_positions(const std::vector<Entry>& entries,
                                          const std::set<std::size_t>& last = {}) {
  std::vector<std::size_t> order(entries.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t index) {
    return std::pair(last.contains(index), std::tie(entries[index].location, entries[index].name));
  });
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
  const std::vector<std::size_t> tools = sorted_positions(inventory.tools, drafts.withdrawn_tools);
  const std::vector<std::size_t> agents = sorted_positions(inventory.agents);
  const std::vector<std::size_t> servers = sorted_positions(inventory.mcp_servers);
  for (model::Agent& agent : inventory.agents) {
    std::erase_if(agent.tools, [&](std::size_t tool) { return drafts.withdrawn_tools.contains(tool); });
    for (std::size_t& tool : agent.tools) tool = tools[tool];
    for (std::size_t& delegate : agent.delegates) delegate = agents[delegate];
    for (std::size_t& server : agent.servers) server = servers[server];
  }
  for (workflows::Wire& wire : drafts.wires) {
    if (wire.tool) wire.tool = tools[*wire.tool];
  }
  inventory.tools = rearranged(std::move(inventory.tools), tools);
  inventory.agents = rearranged(std::move(inventory.agents), agents);
  inventory.mcp_servers = rearranged(std::move(inventory.mcp_servers), servers);
  drafts.handlers = rearranged(std::move(drafts.handlers), tools);
  inventory.tools.resize(tools.size() - drafts.withdrawn_tools.size());
  drafts.handlers.resize(inventory.tools.size());
  inventory.components = rearranged(inventory.components, sorted_positions(inventory.components));
}

}  // namespace

Discovery discover(const collect::SourceTree& tree, const resolve::Program& program,
                   const rules::Catalogue& catalogue, const workflows::Declarations& declared) {
  auto heap = std::make_unique<eval::Heap>();
  auto collector = std::make_unique<Collector>(program, catalogue);
  auto evaluator =
      std::make_unique<eval::Evaluator>(program, catalogue, *heap, *collector, eval::Purpose::Discovery);
  collector->run(*evaluator);

  // What data files declare comes first, so that its indexes hold.
  Drafts drafts{.tree = tree,
                .evaluator = *evaluator,
                .inventory = declared.inventory,
                .gaps = declared.gaps,
                .wires = declared.wires};
  static const rules::SdkRow kDeclared;
  drafts.handlers.resize(declared.inventory.tools.size(), {Handler{.construct = {.row = &kDeclared}}});
  for (const auto find : {find_servers, find_registered_tools, find_dispatched_tools, find_tools_by_members})
    find(drafts, collector->sightings());
  find_described_tools(drafts, program, *collector);
  for (const auto find :
       {find_listed_methods, find_agents, find_toolkit_functions, find_pauses_in_tools, find_components})
    find(drafts, collector->sightings());
  std::set<const rules::Sdk*> sdks_seen;
  for (const Sighting& sighting : collector->sightings()) {
    if (sighting.construct.row->makes != rules::Construct::Listener) sdks_seen.insert(sighting.construct.sdk);
  }
  for (const eval::Site& site : collector->limits_reached()) {
    drafts.gaps.push_back(
        {.location = locate(site),
         .kind = model::GapKind::AnalysisLimit,
         .detail = "the search for tools stopped at this call, at its step or depth limit"});
  }
  note_clipped_descriptions(drafts);
  note_unread_parameters(drafts);
  sort_inventory(drafts);
  return {.inventory = std::move(drafts.inventory),
          .handlers = std::move(drafts.handlers),
          .gaps = std::move(drafts.gaps),
          .entries = find_entries(drafts, collector->sightings()),
          .wires = std::move(drafts.wires),
          .sdks_seen = std::move(sdks_seen),
          .heap = std::move(heap),
          .observer = std::move(collector),
          .evaluator = std::move(evaluator)};
}

}  // namespace agentscan::discover
