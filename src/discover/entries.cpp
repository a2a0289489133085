// The places from which a model is asked.

#include "agentscan/eval/select.hpp"
#include "drafts.hpp"
#include "sighting_reader.hpp"

namespace agentscan::discover {

namespace {

/// A row may be for messages of one role only.
bool has_other_role(eval::Evaluator& evaluator, const eval::Call& call, const rules::SdkRow& row) {
  return row.makes == rules::Construct::Amendment && !row.when_at.empty() &&
         std::ranges::none_of(select(evaluator, call, row.when_at),
                              [&](const eval::Argument& role) { return is_one_of(role.value, row.when_is); });
}

/// What a request gives as all of the instructions counts as joined into them. A whole text that the project
/// fetches is taken to be its own prompt, and so is what a library looks up by the input.
eval::Value counting_whole_requests(eval::Heap& heap, eval::Value instructions) {
  return heap.change_taints(instructions, [](eval::Taint& taint) {
    const eval::Origin& root = root_of(*taint.origin);
    const bool is_fetched = !taint.raw && (root.name == "text" || root.name == "content");
    taint.joined |= root.source == model::SourceKind::OutsideInput && !taint.uncertain && !is_fetched;
  });
}

/// One for each graph with several functions as nodes, since a reply may go from one to another in its state.
void add_graph_entries(Drafts& drafts, const std::vector<Sighting>& sightings, std::vector<Entry>& entries) {
  std::map<std::uint64_t, std::vector<eval::Value>> nodes_by_graph;
  for (const Sighting& sighting : sightings) {
    const rules::SdkRow& row = *sighting.construct.row;
    if (row.makes != rules::Construct::Amendment || row.steps.empty() || sighting.call == nullptr) continue;
    const eval::Call& graph = *chain_of(sighting.call).back();
    if (!drafts.evaluator.terms().has(rules::CodeTerm::StateGraphs, graph.path.view())) continue;
    std::ranges::copy_if(SightingReader(drafts.evaluator, sighting).values(row.steps),
                         std::back_inserter(nodes_by_graph[graph.serial]),
                         [](eval::Value node) { return closure_of(node) != nullptr; });
  }
  for (auto& [serial, nodes] : nodes_by_graph) {
    if (nodes.size() > 1)
      entries.push_back({.function = *closure_of(nodes.front()), .gets_reply = true, .nodes = nodes});
  }
}

}  // namespace

std::vector<eval::Argument> instructions_in(eval::Evaluator& evaluator, const eval::Call& call,
                                            const rules::SdkRow& row) {
  if (has_other_role(evaluator, call, row)) return {};
  std::vector<eval::Argument> found = select(evaluator, call, selectors_of(row, "instructions"));
  for (const eval::Argument& list : select(evaluator, call, row.messages)) {
    for (const eval::Item& message : has(list.value, eval::Object::Kind::List) ? evaluator.items(list.value)
                                                                               : std::vector<eval::Item>()) {
      if (!has(message.value, eval::Object::Kind::Map)) continue;
      const Symbol role =
          constant_text(evaluator.field(message.value, Symbol("role")).value_or(eval::Value{}))
              .value_or(Symbol());
      const std::optional<eval::Value> content = evaluator.field(message.value, Symbol("content"));
      if (content && (role == "system" || role == "developer"))
        found.push_back({.value = *content, .span = list.span});
    }
  }
  for (eval::Argument& given : found) given.value = counting_whole_requests(evaluator.heap(), given.value);
  return found;
}

std::vector<Entry> find_entries(Drafts& drafts, const std::vector<Sighting>& sightings) {
  std::vector<Entry> entries;
  std::map<const ir::Function*, std::size_t> positions;
  for (const Sighting& sighting : sightings) {
    if (sighting.call == nullptr || sighting.start.unit == nullptr) continue;
    const bool gets_reply = sighting.construct.row->makes == rules::Construct::Reply;
    const bool builds_instructions = std::ranges::any_of(
        instructions_in(drafts.evaluator, *sighting.call, *sighting.construct.row),
        [](const eval::Argument& given) {
          return std::ranges::any_of(given.value.atoms, [](const eval::Atom& atom) {
            return (atom.kind == eval::Atom::Kind::Text && !is_exact(atom)) ||
                   atom.kind == eval::Atom::Kind::Unknown || atom.kind == eval::Atom::Kind::Library;
          });
        });
    if (!gets_reply && !builds_instructions) continue;
    const auto [position, is_new] = positions.try_emplace(&declaration_of(sighting.start), entries.size());
    if (is_new) entries.push_back({.function = sighting.start});
    entries[position->second].gets_reply |= gets_reply;
    entries[position->second].builds_instructions |= builds_instructions;
  }
  if (std::ranges::any_of(entries, &Entry::gets_reply)) add_graph_entries(drafts, sightings, entries);
  return entries;
}

}  // namespace agentscan::discover
