// Guardrails, sessions and models.

#include "drafts.hpp"
#include "sighting_reader.hpp"

namespace agentscan::discover {

namespace {

std::optional<model::ComponentKind> component_kind(const rules::SdkRow& row) {
  if (row.makes == rules::Construct::Guardrail)
    return selectors_of(row, "unsafe").empty() ? model::ComponentKind::Guardrail
                                               : model::ComponentKind::Policy;
  if (row.makes == rules::Construct::Session) return model::ComponentKind::Session;
  if (row.makes == rules::Construct::Model) return model::ComponentKind::Model;
  return std::nullopt;
}

model::Component read_component(const SightingReader& reader, const Sighting& sighting,
                                model::ComponentKind kind) {
  const rules::SdkRow& row = *sighting.construct.row;
  model::Component component{.kind = kind,
                             .name = reader.name(row.name).value_or(row.fixed_name),
                             .sdk = sighting.construct.sdk->id,
                             .location = locate(reader.site()),
                             .options = reader.options()};
  const eval::Closure* function = closure_of(reader.handler());
  if (component.name.empty() && function != nullptr)
    component.name = declaration_of(signature_of(*function)).name.str();
  if (component.name.empty() && sighting.call != nullptr) {
    const std::string_view path = sighting.call->path.view();
    component.name = sighting.call->name == "builder" ? eval::last_step(path.substr(0, path.rfind('.')))
                                                      : sighting.call->name.view();
  }
  if (component.name.empty() && sighting.call == nullptr) component.name = "(unnamed)";
  if (kind == model::ComponentKind::Model && !reader.name(row.name) &&
      component.name.find_first_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ") != 0)
    component.name = "(unresolved)";
  return component;
}

/// The sighting itself or, if its row has `inline`, one for each map in the lists that its `steps` pick.
std::vector<Sighting> component_sightings(eval::Evaluator& evaluator, const Sighting& sighting) {
  const rules::SdkRow& row = *sighting.construct.row;
  if (row.inline_rows.empty()) return {sighting};
  std::vector<Sighting> maps;
  for (const eval::Value list : SightingReader(evaluator, sighting).values(row.steps)) {
    for (const eval::Atom& atom : evaluator.any_item(list).atoms) {
      if (is_object(atom, eval::Object::Kind::Map) && !atom.is_type)
        maps.push_back({.construct = {.sdk = sighting.construct.sdk, .row = row.inline_rows.data()},
                        .object = atom.object()});
    }
  }
  return maps;
}

}  // namespace

void find_components(Drafts& drafts, const std::vector<Sighting>& sightings) {
  std::set<std::pair<model::Location, model::ComponentKind>> seen;
  for (const Sighting& sighting : sightings) {
    const std::optional<model::ComponentKind> kind = component_kind(*sighting.construct.row);
    if (!kind) continue;
    for (const Sighting& one : component_sightings(drafts.evaluator, sighting)) {
      const SightingReader reader(drafts.evaluator, one);
      if (seen.emplace(locate(reader.site()), *kind).second)
        drafts.inventory.components.push_back(read_component(reader, one, *kind));
    }
  }
}

}  // namespace agentscan::discover
