#include "agentscan/eval/select.hpp"

#include "agentscan/base/text.hpp"
#include "operations/operations.hpp"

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

Value arguments_as_value(Evaluator& evaluator, const Call& call) {
  if (call.arguments.empty()) return boolean(true);
  if (call.arguments.size() == 1) return call.arguments.front().value;
  return evaluator.new_list(positional_items(evaluator, call.arguments));
}

/// What is given to an argument that is a call of this function, such as `WithTools(...)`.
std::vector<Argument> pick_option_call(Evaluator& evaluator, const Call& call, std::string_view function) {
  for (const Item& argument : positional_items(evaluator, call.arguments)) {
    for (const Atom& atom : argument.value.atoms) {
      if (atom.kind == Atom::Kind::Library && atom.call() != nullptr && atom.call()->name == function)
        return {{.value = arguments_as_value(evaluator, *atom.call()), .span = call.site.span}};
    }
  }
  return {};
}

std::vector<Argument> pick(Evaluator& evaluator, const Call& call, const rules::Selector& selector) {
  if (selector.from == From::Receiver) {
    if (is_nothing(call.receiver)) return {};
    return {{.value = call.receiver, .span = call.site.span}};
  }
  if (selector.from == From::Annotation) return {};
  if (selector.from != From::Name) return pick_positions(evaluator, call, selector);
  if (selector.name.starts_with("With")) return pick_option_call(evaluator, call, selector.name);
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

constexpr int kMaxChainLength = 64;

/// Whether a method or function sets this option: `name`, `Name`, `setName`, `withName` or `with_name`.
bool sets(std::string_view method, std::string_view option) {
  const std::string lower = to_lower(method);
  const std::string wanted = to_lower(option);
  if (!lower.ends_with(wanted)) return false;
  const std::string_view verb = std::string_view(lower).substr(0, lower.size() - wanted.size());
  return verb.empty() || verb == "set" || verb == "with" || verb == "with_";
}

std::optional<Value> given_to(Evaluator& evaluator, const Call& call, std::string_view name) {
  for (const Argument& argument : pick(evaluator, call, {.from = From::Name, .name = std::string(name)}))
    return argument.value;
  if (!is_nothing(call.receiver) && sets(call.name.view(), name)) return arguments_as_value(evaluator, call);
  for (const Item& argument : positional_items(evaluator, call.arguments)) {
    for (const Atom& atom : argument.value.atoms) {
      if (atom.kind == Atom::Kind::Library && atom.call() != nullptr && sets(atom.call()->name.view(), name))
        return arguments_as_value(evaluator, *atom.call());
      const Value* own = is_object(atom, Object::Kind::Map)
                             ? find_member(evaluator.heap().read(atom.object()), Symbol(name))
                             : nullptr;
      if (own != nullptr) return *own;
    }
  }
  return std::nullopt;
}

/// Whether the arguments of this call are all the settings that its result has.
bool builds_object(const Call& call) {
  const std::string_view name = call.name.view();
  const bool is_constructor = contains(call.path.view(), ".Builder().") || (call.flags & ir::kNew) != 0 ||
                              name == "new" || name == "builder" || name == "default" ||
                              (!name.empty() && name.front() >= 'A' && name.front() <= 'Z');
  return is_constructor && std::ranges::none_of(call.arguments, [](const Argument& argument) {
           return argument.kind == Argument::Kind::MorePositional;
         });
}

std::optional<Value> library_setting(Evaluator& evaluator, const Atom& atom, std::string_view name) {
  const bool is_position = name.size() == 1 && name.front() >= '0' && name.front() <= '9';
  const Call* call = atom.call();
  for (int length = 0; length < kMaxChainLength; ++length, call = call->maker) {
    if (const Object* assigned = evaluator.heap().attached(call)) {
      for (const Member& member : evaluator.heap().read(assigned).members) {
        if (sets(member.name.view(), name)) return member.value;
      }
    }
    if (const auto value = is_position ? std::nullopt : given_to(evaluator, *call, name)) return value;
    if (call->maker == nullptr) break;
  }
  if (is_position) {
    const auto position = static_cast<std::uint32_t>(name.front() - '0');
    for (const Argument& argument : pick(evaluator, *call, {.from = From::Position, .position = position}))
      return argument.value;
  }
  return builds_object(*call) ? std::nullopt : std::optional(unknown());
}

}  // namespace

std::optional<Value> setting_of(Evaluator& evaluator, Value value, std::string_view name) {
  Heap& heap = evaluator.heap();
  const auto is_built = [](const Atom& atom) {
    return atom.kind == Atom::Kind::Library && atom.call() != nullptr && atom.text.view().ends_with("()");
  };
  if (name == "__name__" || name == "__doc__") return evaluator.member(value, heap.arena().keep(name));
  const bool is_position = name.size() == 1 && name.front() >= '0' && name.front() <= '9';
  if (is_position && has(value, Object::Kind::List))
    return evaluator.index(value, number(heap, name.front() - '0'));
  if (std::ranges::none_of(value.atoms, is_built)) return evaluator.field(value, Symbol(name));
  const Value others =
      heap.filter_atoms(value, [&](const Atom& atom) { return !is_built(atom) && !atom.is_type; });
  Value found = evaluator.field(others, Symbol(name)).value_or(Value{});
  for (const Atom& atom : value.atoms) {
    if (is_built(atom)) found = heap.join(found, library_setting(evaluator, atom, name).value_or(Value{}));
  }
  return is_nothing(found) ? std::nullopt : std::optional(found);
}

std::vector<Argument> select(Evaluator& evaluator, const Call& call,
                             std::span<const rules::Selector> selectors) {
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
        value = value ? setting_of(evaluator, *value, name) : std::nullopt;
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
    if (is_object(atom, Object::Kind::Map)) text = "(map)";
    return std::ranges::count(choices, text) > 0;
  });
}

}  // namespace agentscan::eval
