// Operations that take or make functions.

#include "operations.hpp"

namespace agentscan::eval {
namespace {

using rules::Operation;

constexpr std::size_t kMaxItemsVisited = 1000;

struct Visit {
  Item item;
  Value result;
};

/// Calls the function, if one is given, on each item.
std::vector<Visit> visit_items(const Operands& operands) {
  Evaluator& evaluator = operands.evaluator;
  const Value collection = operands[0];
  const bool is_dictionary = std::ranges::any_of(collection.atoms,
                                                 [](const Atom& atom) {
                                                   return atom.object() != nullptr && atom.object()->keyed;
                                                 }) &&
                             evaluator.semantics().callbacks_get_keys;
  std::vector<Item> items = evaluator.items(collection);
  if (items.empty() || items.size() > kMaxItemsVisited)
    items = {{.value = evaluator.any_item(collection), .repeated = true}};
  std::vector<Visit> visits;
  for (const Item& item : items) {
    std::array passed{Argument{.value = item.value}, Argument{.value = any_number()}};
    if (is_dictionary)
      passed = {Argument{.value = evaluator.index(item.value, number(evaluator.heap(), 1))},
                Argument{.value = evaluator.index(item.value, number(evaluator.heap(), 0))}};
    // Only a project's own function takes the index; a library's would read it as an option.
    const Arguments arguments = Arguments(passed).first(
        has(operands[1], Atom::Kind::Function) && evaluator.semantics().callbacks_get_keys ? 2 : 1);
    const bool has_function = !is_nothing(operands[1]) && !has(operands[1], Atom::Kind::Null);
    Value result = item.value;
    if (has_function)
      result = item.optional || item.repeated
                   ? evaluator.call_maybe(operands[1], arguments, operands.call.site.span)
                   : evaluator.call(operands[1], arguments, operands.call.site.span);
    visits.push_back({.item = item, .result = result});
  }
  return visits;
}

Value map_items(const Operands& operands, bool flattens) {
  std::vector<Item> items;
  for (const auto& [item, result] : visit_items(operands)) {
    const bool is_list = flattens && has(result, Object::Kind::List);
    for (Item mapped : is_list ? operands.evaluator.items(result)
                               : std::vector<Item>{{.value = result, .group = item.group}}) {
      mapped.optional = mapped.optional || item.optional;
      mapped.repeated = mapped.repeated || item.repeated;
      items.push_back(mapped);
    }
  }
  return operands.evaluator.new_list(std::move(items));
}

std::vector<Item> passing_items(const Operands& operands) {
  std::vector<Item> kept;
  for (auto [item, result] : visit_items(operands)) {
    const Outcomes outcomes = operands.evaluator.test(result);
    if (!outcomes.if_true) continue;
    item.value = operands.evaluator.heap().given(
        operands.evaluator.heap().under(item.value, *outcomes.if_true), *outcomes.if_true);
    item.optional = item.optional || outcomes.if_false.has_value();
    kept.push_back(item);
  }
  return kept;
}

Value find_item(const Operands& operands) {
  Heap& heap = operands.evaluator.heap();
  Value found;
  for (const Item& item : passing_items(operands)) {
    found = heap.join(found, item.value);
    if (is_certain(item)) return found;
  }
  return heap.join(found, is_nothing(found) ? unknown() : null());
}

/// Some item passes, or else every item fails.
Outcomes any_passes(const Operands& operands, bool negate) {
  Arena& arena = operands.evaluator.heap().arena();
  Outcomes all{.if_false = Facts()};
  for (const auto& [item, result] : visit_items(operands)) {
    const Outcomes tested = operands.evaluator.test(result);
    const Outcomes one = negate ? negated(tested) : tested;
    if (one.if_true) {
      // That one item of input passes says nothing about the others.
      std::vector<Fact> general(one.if_true->begin(), one.if_true->end());
      const Object* list = operands[0].atoms.empty() ? nullptr : operands[0].atoms.front().object();
      const auto iterated = item.repeated || list == nullptr ? item.value.taints : list->iterated;
      std::erase_if(general, [&](const Fact& fact) {
        return std::ranges::count(iterated, fact.origin, &Taint::origin) > 0 && fact.guard.cleared != 0;
      });
      include(arena, all.if_true, arena.copy<Fact>(general));
    }
    if (one.if_false) all.if_false = both(arena, all.if_false.value_or(Facts()), *one.if_false);
  }
  // The list may hold more than we saw.
  if (!all.if_true) all.if_true = Facts();
  return all;
}

/// The operands from a position on, and the call's named arguments.
std::vector<Argument> forwarded(const Operands& operands, std::size_t from) {
  std::vector<Argument> arguments(operands.from(from).begin(), operands.from(from).end());
  std::ranges::copy_if(operands.call.arguments, std::back_inserter(arguments), [](const Argument& argument) {
    return argument.kind == Argument::Kind::Named || argument.kind == Argument::Kind::MoreNamed;
  });
  return arguments;
}

Value bound(Heap& heap, Value target, Arguments arguments, Symbol operation = {}) {
  if (arguments.empty() && operation.empty()) return target;
  const Call call{
      .receiver = target, .arguments = heap.arena().copy(arguments), .serial = heap.next_serial()};
  return heap.of(Atom{.kind = Atom::Kind::Bound, .text = operation, .referent = heap.arena().make(call)});
}

Value with_receiver(Heap& heap, Value function, Value receiver) {
  return heap.filter_atoms(function, [&](Atom& atom) {
    if (atom.kind != Atom::Kind::Function || declaration_of(*atom.closure()).receiver == ir::kNone)
      return true;
    Closure method = *atom.closure();
    method.receiver = receiver;
    atom.referent = heap.arena().make(method);
    return true;
  });
}

Value reduce(const Operands& operands) {
  Evaluator& evaluator = operands.evaluator;
  Value total = is_nothing(operands[2]) ? evaluator.any_item(operands[0]) : operands[2];
  std::vector<Item> items = evaluator.items(operands[0]);
  if (items.size() > kMaxItemsVisited) items = {{.value = evaluator.any_item(operands[0]), .repeated = true}};
  for (const Item& item : items) {
    const std::array passed{Argument{.value = total}, Argument{.value = item.value}};
    const Value next = evaluator.call_maybe(operands[1], passed, operands.call.site.span);
    total = item.optional || item.repeated ? evaluator.heap().join(total, next) : next;
  }
  return total;
}

Value promise(const Operands& operands) {
  Evaluator& evaluator = operands.evaluator;
  const Value results = evaluator.new_list({});
  const std::array passed{
      Argument{.value = bound(evaluator.heap(), results, {}, Symbol(name_of(Operation::Append)))},
      Argument{.value = unknown()}};
  evaluator.call_maybe(operands[0], passed, operands.call.site.span);
  return evaluator.heap().join(evaluator.any_item(results), unknown());
}

}  // namespace

Value showing_signature(Heap& heap, Value wrapper, Value wrapped) {
  const auto* original = std::ranges::find(wrapped.atoms, Atom::Kind::Function, &Atom::kind);
  if (original == wrapped.atoms.end()) return wrapper;
  return heap.filter_atoms(wrapper, [&](Atom& atom) {
    if (atom.kind != Atom::Kind::Function || atom.closure() == original->closure()) return true;
    Closure closure = *atom.closure();
    closure.wraps = &signature_of(*original->closure());
    atom.referent = heap.arena().make(closure);
    return true;
  });
}

std::optional<Value> operate_on_function(Operation operation, const Operands& operands) {
  Evaluator& evaluator = operands.evaluator;
  Heap& heap = evaluator.heap();
  const Value subject = operands[0];
  const Span span = operands.call.site.span;
  switch (operation) {
    case Operation::Each: visit_items(operands); return unknown();
    case Operation::Map: return map_items(operands, false);
    case Operation::FlatMap: return map_items(operands, true);
    case Operation::Filter: return evaluator.new_list(passing_items(operands));
    case Operation::Reduce: return reduce(operands);
    case Operation::Find: return find_item(operands);
    case Operation::Any: return evaluator.verdict(any_passes(operands, false));
    case Operation::All: return evaluator.verdict(negated(any_passes(operands, true)));
    case Operation::Call: {
      // As a method, it is JavaScript's `f.call(receiver, ...)`.
      const bool sets_receiver = operands.row.takes_receiver && operands.row.operands.empty();
      return evaluator.call(sets_receiver ? with_receiver(heap, subject, operands[1]) : subject,
                            forwarded(operands, sets_receiver ? 2 : 1), span);
    }
    case Operation::Apply: {
      const std::array rest{Argument{.value = evaluator.new_list(evaluator.items(operands[2])),
                                     .kind = Argument::Kind::MorePositional,
                                     .span = span}};
      return evaluator.call(with_receiver(heap, subject, operands[1]), rest, span);
    }
    case Operation::Bind: return bound(heap, with_receiver(heap, subject, operands[1]), operands.from(2));
    case Operation::Partial: return bound(heap, subject, forwarded(operands, 1));
    case Operation::Wraps: return bound(heap, subject, {}, Symbol(name_of(Operation::Wraps)));
    case Operation::Promise: return promise(operands);
    case Operation::Recover: evaluator.call_maybe(operands[1], unknown_arguments(), span); return subject;
    case Operation::Then: {
      const std::array passed{Argument{.value = subject}};
      if (is_callable(operands[2])) evaluator.call_maybe(operands[2], unknown_arguments(), span);
      return evaluator.call_maybe(operands[1], passed, span);
    }
    default: return std::nullopt;
  }
}

}  // namespace agentscan::eval
