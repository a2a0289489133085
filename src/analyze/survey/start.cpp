#include "start.hpp"

namespace agentscan::analyze {
namespace {

bool has_managed_class(const SurveyTerms& terms, const ir::Module& module) {
  const auto is_annotated = [&](const auto& declaration) {
    return has_telling_annotation(terms, module, declaration.annotations);
  };
  return std::ranges::any_of(module.classes, is_annotated) ||
         std::ranges::any_of(module.functions, is_annotated);
}

/// Where declarations are evaluated only when they are named, this names them all.
std::vector<eval::Member> declare_all(Walk& walk, const resolve::Unit& unit) {
  walk.evaluator().start_in(unit);
  return walk.evaluator().module_members(unit);
}

/// In Java and C#, a framework finds classes by their attributes, with no import or call that leads there.
void start_managed_classes(Walk& walk, const WalkPlan& plan, const resolve::Program& program,
                           const model::AgentCode& agent, const std::set<const resolve::Unit*>& of_tools) {
  for (const auto& unit : program.units) {
    if (unit->ecosystem != plan.entry->ecosystem) continue;
    const bool is_managed = is_agent_file(agent, unit->path) && has_managed_class(plan.terms, unit->module);
    if (!is_managed && !of_tools.contains(unit.get())) continue;
    for (const eval::Member& member : declare_all(walk, *unit)) {
      for (const eval::Atom& atom : member.value.atoms) {
        if (is_managed && is_object(atom, eval::Object::Kind::Class)) walk.run_annotated(atom.object());
      }
    }
  }
}

/// The name may be that of an export, of any function in the file, or `Class.method`.
bool call_entry_function(Walk& walk, const resolve::Unit& entry, const std::vector<eval::Member>& exported,
                         std::string_view name) {
  name.remove_prefix(name.find_last_of(".:") + 1);
  const auto member = std::ranges::find(exported, Symbol(name), &eval::Member::name);
  bool is_found = member != exported.end();
  if (is_found) walk.hand_on(member->value);
  if (is_found && is_callable(member->value)) return true;
  for (const eval::Closure& function : walk.functions()) {
    if (function.unit != &entry || to_lower(declaration_of(function).name.view()) != to_lower(name)) continue;
    is_found = true;
    if (function.owner != nullptr && declaration_of(function).role == ir::Role::Plain)
      walk.hand_on(walk.evaluator().heap().of(function.owner));
    walk.hand_on(walk.evaluator().heap().of(function));
  }
  return is_found;
}

}  // namespace

bool start_program(Walk& walk, const WalkPlan& plan, const resolve::Program& program,
                   const model::AgentCode& agent, const Imported& imported,
                   const std::set<const resolve::Unit*>& of_tools) {
  const resolve::Unit& entry = *plan.entry;
  const model::Traits traits = traits_of(entry.ecosystem);
  for (const resolve::Unit* unit : imported.units) {
    walk.evaluator().start_in(*unit);
    if (eval::semantics_of(entry.ecosystem).starts_whole_packages) declare_all(walk, *unit);
  }
  const std::vector<eval::Member> exported = declare_all(walk, entry);
  const bool is_found = call_entry_function(walk, entry, exported, plan.entry_function);
  if (traits.has_namespaces) call_entry_function(walk, entry, exported, "main");
  walk.drain();
  if (traits.has_implicit_receiver) start_managed_classes(walk, plan, program, agent, of_tools);

  // A host calls the default export of a JavaScript module, and any export of a file that starts nothing
  // itself.
  const bool starts_nothing = !is_found && walk.found().acts.empty() && walk.found().implied_acts.empty() &&
                              walk.found().entered.empty() && of_tools.empty();
  for (const eval::Member& member : exported) {
    if (starts_nothing || member.name == "default") walk.hand_on(member.value);
  }
  if (starts_nothing && entry.module.exports_variable != ir::kNone)
    walk.hand_on(walk.evaluator().module_value(entry));
  walk.drain();
  return is_found;
}

}  // namespace agentscan::analyze
