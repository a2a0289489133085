#include "agentscan/eval/select.hpp"

namespace agentscan::eval {
namespace {

using From = rules::Selector::From;

std::vector<Argument> pick_positions(Evaluator& evaluator, const Call& call,
                                     const rules::Selector& selector) {
  std::vector<Argument> picked;
  std::uint32_t position = 0;
  for (const Argument& argument : call.arguments) {
    const bool is_spread = argument.kind == Argument::Kind::MorePositional;
    if (!is_spread && argument.kind != Argument::Kind::Positional) continue;
    if (selector.from == From::PositionsFrom) {
      if (is_spread || position >= selector.position) picked.push_back(argument);
    } else if (selector.from == From::Last) {
      picked = {is_spread ? Argument{.value = evaluator.any_item(argument.value), .span = argument.span}
                          : argument};
    } else if (is_spread || position == selector.position) {
      return {is_spread ? Argument{.value = evaluator.any_item(argument.value), .span = argument.span}
                        : argument};
    }
    ++position;
  }
  return picked;
}

std::vector<Argument> pick(Evaluator& evaluator, const Call& call, const rules::Selector& selector) {
  if (selector.from == From::Receiver) {
    if (is_nothing(call.receiver)) return {};
    return {{.value = call.receiver, .span = call.site.span}};
  }
  if (selector.from != From::Name) return pick_positions(evaluator, call, selector);
  for (const Argument& argument : call.arguments) {
    if (argument.kind == Argument::Kind::Named && argument.name == selector.name) return {argument};
  }
  for (const Argument& argument : call.arguments) {
    const auto value = argument.kind == Argument::Kind::MoreNamed
                           ? evaluator.field(argument.value, Symbol(selector.name))
                           : std::nullopt;
    if (value) return {{.value = *value, .kind = Argument::Kind::MoreNamed, .span = argument.span}};
  }
  return {};
}

}  // namespace

std::vector<Argument> select(Evaluator& evaluator, const Call& call, const rules::Selectors& selectors) {
  std::vector<Argument> selected;
  for (const rules::Selector& selector : selectors) {
    const Call* source = selector.of_maker ? call.maker : &call;
    if (source == nullptr) {
      // A receiver known only by its type was made somewhere, with options that we cannot see.
      const bool is_assumed = contains(call.path.view(), "()");
      if (is_assumed) selected.push_back({.value = unknown(), .span = call.site.span});
      continue;
    }
    for (Argument argument : pick(evaluator, *source, selector)) {
      std::optional<Value> value = argument.value;
      for (const std::string& name : selector.fields)
        value = value ? evaluator.field(*value, Symbol(name)) : std::nullopt;
      if (!value) continue;
      argument.value = *value;
      if (selector.of_maker || argument.span.end == 0) argument.span = call.site.span;
      selected.push_back(argument);
    }
  }
  return selected;
}

bool is_one_of(Value value, const std::vector<std::string>& choices) {
  return std::ranges::any_of(value.atoms, [&](const Atom& atom) {
    std::string_view text = atom.kind == Atom::Kind::Library ? last_step(atom.text.view()) : atom.text.view();
    if (atom.kind == Atom::Kind::Bool && atom.truth != Truth::Unknown)
      text = atom.truth == Truth::True ? "true" : "false";
    return std::ranges::count(choices, text) > 0;
  });
}

}  // namespace agentscan::eval
