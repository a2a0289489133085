#include "habits.hpp"

namespace agentscan::analyze {

namespace {

bool is_print(const rules::CodeTerms& terms, const ir::Module& module, const ir::Node& call) {
  const auto parts = children(module, call);
  const ir::Node& callee = module.nodes[parts[0]];
  const std::string_view name = text_of(module, callee).view();
  if (callee.kind == ir::Kind::Name) {
    return callee.ref == ir::kNone && terms.has(rules::CodeTerm::PrintingCalls, name) &&
           std::ranges::none_of(parts, [&](ir::NodeId part) { return text_of(module, part) == "file"; });
  }
  if (callee.kind != ir::Kind::Member) return false;
  const Symbol holder = text_of(module, children(module, callee)[0]);
  return terms.has(rules::CodeTerm::PrintingCalls, holder.str().append(".").append(name));
}

}  // namespace

Habits habits_of(const rules::CodeTerms& terms, const discover::Handler& handler) {
  const auto* function =
      std::ranges::find(handler.function.atoms, eval::Atom::Kind::Function, &eval::Atom::kind);
  if (function == handler.function.atoms.end() || handler.picks_by_name ||
      handler.construct.row->makes == rules::Construct::Dispatcher)
    return {};
  const eval::Closure& shown = signature_of(*function->closure());
  const ir::Module& module = shown.unit->module;
  Habits habits;
  bool catches = false;
  std::vector<ir::NodeId> pending{declaration_of(shown).body};
  while (!pending.empty()) {
    const ir::NodeId id = pending.back();
    pending.pop_back();
    if (id == ir::kNone) continue;
    const ir::Node& node = module.nodes[id];
    habits.throws |= node.kind == ir::Kind::Throw;
    catches |= node.kind == ir::Kind::Catch;
    habits.prints |= node.kind == ir::Kind::Call && is_print(terms, module, node);
    const auto parts = children(module, node).subspan(node.kind == ir::Kind::Assign ? 1 : 0);
    pending.insert(pending.end(), parts.begin(), parts.end());
  }
  habits.throws &= !catches;
  return habits;
}

}  // namespace agentscan::analyze
