#include "operations.hpp"

namespace agentscan::eval {
namespace {

using rules::Operation;

/// One piece picked by position says nothing about the other pieces.
Value picked_piece(Heap& heap, Value value) {
  return heap.change_taints(value, [](Taint& taint) {
    if (taint.view != View::Piece) return;
    taint.view = View::Part;
    if (taint.slashless) taint.guard |= clears(model::SinkKind::Path);
  });
}

/// The keys and values of a map, an instance, an enum, a module or a list.
std::vector<std::pair<Item, Value>> entries_of(Evaluator& evaluator, Value value) {
  Heap& heap = evaluator.heap();
  std::vector<std::pair<Item, Value>> entries;
  Value rest = input_item(evaluator, value, {});
  Value rest_keys = rest;
  for (const Atom& atom : value.atoms) {
    std::vector<Member> members;
    if (atom.kind == Atom::Kind::Module && atom.unit() != nullptr) {
      members = evaluator.module_members(*atom.unit());
    } else if (atom.kind == Atom::Kind::Object) {
      const Object& object = heap.read(atom.object());
      members = object.members;
      for (const Item& item : object.kind == Object::Kind::List ? object.items : std::vector<Item>())
        entries.emplace_back(item, any_number());
      const Value spread =
          heap.join({.atoms = object.spread.atoms}, input_item(evaluator, object.spread, {}));
      rest = heap.join(rest, heap.join(object.others, spread));
      rest_keys = heap.join(rest_keys, spread);
    } else if (atom.kind != Atom::Kind::Null) {
      rest = heap.join(rest, unknown());
    }
    for (const Member& member : members)
      entries.emplace_back(Item{.value = member.value}, heap.text(member.name.view()));
  }
  if (!is_nothing(rest))
    entries.emplace_back(Item{.value = rest, .repeated = true}, fragment(heap, rest_keys));
  return entries;
}

Value list_entries(const Operands& operands, Operation which) {
  Evaluator& evaluator = operands.evaluator;
  std::vector<Item> items;
  for (auto [item, key] : entries_of(evaluator, operands[0])) {
    if (which == Operation::Keys) item.value = key;
    if (which == Operation::Entries) item.value = evaluator.new_list({{.value = key}, {.value = item.value}});
    items.push_back(item);
  }
  return evaluator.new_list(std::move(items));
}

Value make_map(const Operands& operands) {
  Evaluator& evaluator = operands.evaluator;
  Heap& heap = evaluator.heap();
  Object* map = evaluator.new_object(Object::Kind::Map, operands.call.site.span);
  map->keyed = !evaluator.semantics().has_plain_objects || (operands.call.flags & ir::kNew) != 0;
  const Value result = heap.of(map);
  if (has(operands[0], Object::Kind::List)) {
    for (const Item& pair : evaluator.items(operands[0]))
      evaluator.set_index(result, evaluator.index(pair.value, number(heap, 0)),
                          evaluator.index(pair.value, number(heap, 1)));
  } else {
    evaluator.spread_into(map, operands[0]);
  }
  evaluator.note_made(map);
  if (!operands.row.takes_receiver)
    evaluator.spread_into(map, map_of_named(evaluator, operands.call.arguments));
  return result;
}

Value extend(const Operands& operands) {
  Evaluator& evaluator = operands.evaluator;
  std::vector<Argument> sources(operands.from(1).begin(), operands.from(1).end());
  sources.push_back({.value = map_of_named(evaluator, operands.call.arguments)});
  for (const Argument& source : sources) {
    if (has(operands[0], Object::Kind::List) || has(source.value, Object::Kind::List))
      evaluator.add_items(operands[0], evaluator.items(source.value));
    for (const Atom& atom : operands[0].atoms) {
      if (atom.kind == Atom::Kind::Object && atom.object()->kind != Object::Kind::List)
        evaluator.spread_into(atom.object(), source.value);
    }
  }
  return operands[0];
}

Value with_fallback(Heap& heap, Value found, Value fallback) {
  if (is_nothing(fallback)) return found;
  return may_be_null(found) ? heap.join(without_null(heap, found), fallback) : found;
}

Value attribute(const Operands& operands) {
  Evaluator& evaluator = operands.evaluator;
  Value found;
  for (const Symbol name : exact_texts(operands[1]))
    found = evaluator.heap().join(found, evaluator.member(operands[0], name, operands.call.site.span));
  if (!is_nothing(found)) return found;
  // A method picked by a name that is partly known: `getattr(self, f"do_{action}")`.
  const std::string_view pattern = operands[1].atoms.empty() ? "" : operands[1].atoms.front().text.view();
  for (const Atom& atom : operands[0].atoms) {
    if (!is_object(atom, Object::Kind::Instance) || pattern.size() < 2) continue;
    for (const Object* type : lineage(atom.object()->type)) {
      for (const Member& method : type->members) {
        if (method.name.view().starts_with(pattern.substr(0, pattern.find(kHole))))
          found = evaluator.heap().join(found, evaluator.member(operands[0], method.name));
      }
    }
  }
  return is_nothing(found) && has(operands[0], Atom::Kind::Module) ? evaluator.index(operands[0], operands[1])
                                                                   : evaluator.heap().join(found, unknown());
}

}  // namespace

Value list_item(Heap& heap, const Object& list, Value key) {
  const std::span<const Item> items = list.items;
  const auto certain = static_cast<std::size_t>(std::ranges::find_if_not(items, is_certain) - items.begin());
  const std::optional<int> position = constant_number(key);
  if (position && *position >= 0 && static_cast<std::size_t>(*position) < certain)
    return items[static_cast<std::size_t>(*position)].value;
  if (position == -1 && !items.empty() && !items.back().optional)
    return picked_piece(heap, items.back().value);
  Value any;
  for (const Item& item : position && *position >= 0 ? items.subspan(certain) : items)
    any = heap.join(any, item.value);
  return position ? heap.join(picked_piece(heap, any), unknown())
                  : heap.join(any, is_nothing(any) ? unknown() : Value{});
}

std::vector<Item> positional_items(Evaluator& evaluator, Arguments arguments) {
  const std::uint64_t group = evaluator.heap().next_serial();
  std::vector<Item> items;
  for (const Argument& argument : arguments) {
    if (argument.kind == Argument::Kind::Positional)
      items.push_back({.value = argument.value, .group = group});
    if (argument.kind == Argument::Kind::MorePositional)
      std::ranges::copy(evaluator.items(argument.value), std::back_inserter(items));
  }
  return items;
}

Value map_of_named(Evaluator& evaluator, Arguments arguments) {
  Object* map = evaluator.new_object(Object::Kind::Map);
  map->keyed = true;
  for (const Argument& argument : arguments) {
    if (argument.kind == Argument::Kind::MoreNamed) evaluator.spread_into(map, argument.value);
  }
  for (const Argument& argument : arguments) {
    if (argument.kind == Argument::Kind::Named)
      map->members.push_back({.name = argument.name, .value = argument.value});
  }
  return evaluator.heap().of(map);
}

std::optional<Value> operate_on_collection(Operation operation, const Operands& operands) {
  Evaluator& evaluator = operands.evaluator;
  Heap& heap = evaluator.heap();
  const Value subject = operands[0];
  const Span span = operands.call.site.span;
  switch (operation) {
    case Operation::MakeList: return evaluator.new_list(evaluator.items(subject));
    case Operation::Gather: return evaluator.new_list(positional_items(evaluator, operands.values));
    case Operation::MakeMap: return make_map(operands);
    case Operation::Append:
    case Operation::Prepend:
      if (operands.values.size() == 3 && has(subject, Object::Kind::Map))
        evaluator.set_index(subject, operands[1], operands[2]);
      evaluator.add_items(subject, positional_items(evaluator, operands.from(1)),
                          operation == Operation::Prepend);
      return unknown();
    case Operation::Extend: return extend(operands);
    case Operation::Element:
      return with_fallback(
          heap, evaluator.index(subject, is_nothing(operands[1]) ? number(heap, -1) : operands[1], span),
          operands[2]);
    case Operation::First:
      return with_fallback(heap, evaluator.index(subject, number(heap, 0), span), operands[1]);
    case Operation::Get: return with_fallback(heap, evaluator.index(subject, operands[1], span), operands[2]);
    case Operation::Put:
      if (!is_nothing(operands[2])) evaluator.set_index(subject, operands[1], operands[2]);
      return heap.join(operands[2], unknown());
    case Operation::Attribute: return with_fallback(heap, attribute(operands), operands[2]);
    case Operation::Keys:
    case Operation::Values:
    case Operation::Entries: return list_entries(operands, operation);
    case Operation::Enumerate: {
      std::vector<Item> items = evaluator.items(subject);
      for (Item& item : items)
        item.value = evaluator.new_list({{.value = any_number()}, {.value = item.value}});
      return evaluator.new_list(std::move(items));
    }
    default: return std::nullopt;
  }
}

}  // namespace agentscan::eval
