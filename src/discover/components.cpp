// Guardrails, sessions and models, and the places from which a model is asked.

#include "agentscan/base/redact.hpp"
#include "agentscan/eval/select.hpp"
#include "drafts.hpp"
#include "sighting_reader.hpp"

namespace agentscan::discover {

namespace {

std::optional<model::ComponentKind> component_kind(rules::Construct makes) {
  if (makes == rules::Construct::Guardrail) return model::ComponentKind::Guardrail;
  if (makes == rules::Construct::Session) return model::ComponentKind::Session;
  if (makes == rules::Construct::Model) return model::ComponentKind::Model;
  return std::nullopt;
}

}  // namespace

void find_components(Drafts& drafts, const std::vector<Sighting>& sightings) {
  std::set<std::pair<model::Location, model::ComponentKind>> seen;
  for (const Sighting& sighting : sightings) {
    const std::optional<model::ComponentKind> kind = component_kind(sighting.construct.row->makes);
    if (!kind) continue;
    const SightingReader reader(drafts.evaluator, sighting);
    model::Component component{.kind = *kind,
                               .name = reader.name(sighting.construct.row->name).value_or(""),
                               .sdk = sighting.construct.sdk->id,
                               .location = locate(reader.site())};
    if (!seen.emplace(component.location, *kind).second) continue;
    component.options = reader.options();
    const eval::Closure* function = closure_of(reader.handler());
    if (component.name.empty() && function != nullptr)
      component.name = declaration_of(signature_of(*function)).name.str();
    if (component.name.empty() && sighting.call != nullptr) {
      const std::string_view path = sighting.call->path.view();
      component.name = sighting.call->name == "builder" ? eval::last_step(path.substr(0, path.rfind('.')))
                                                        : sighting.call->name.view();
    }
    if (*kind == model::ComponentKind::Model && !reader.name(sighting.construct.row->name) &&
        component.name.find_first_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ") != 0)
      component.name = "(unresolved)";
    drafts.inventory.components.push_back(std::move(component));
  }
}

std::vector<eval::Argument> instructions_in(eval::Evaluator& evaluator, const eval::Call& call,
                                            const rules::SdkRow& row) {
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
  return entries;
}

}  // namespace agentscan::discover
