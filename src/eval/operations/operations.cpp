#include "operations.hpp"

#include <charconv>

#include "agentscan/base/text.hpp"
#include "agentscan/eval/schema.hpp"

namespace agentscan::eval {
namespace {

using rules::Operation;

Value validate(const Operands& operands, bool throws) {
  Evaluator& evaluator = operands.evaluator;
  if (evaluator.taints_within(operands[1]).empty() && !has(operands[0], Object::Kind::Class))
    return has(operands[1], Object::Kind::Map) ? operands[1] : unknown();
  const Schema* schema = schema_of(evaluator, operands[0]);
  if (throws) evaluator.assume_valid(operands[1], schema);
  return evaluator.validated(operands[1], schema);
}

Value configure(const Operands& operands) {
  Evaluator& evaluator = operands.evaluator;
  const Value builder = is_nothing(operands.call.receiver) ? operands[0] : operands.call.receiver;
  const Arguments given = operands.call.arguments;
  Value setting = given.empty() ? boolean(true) : given.front().value;
  if (given.size() > 1) setting = evaluator.new_list(positional_items(evaluator, given));
  for (const Atom& atom : builder.atoms) {
    const Object* known = atom.call() != nullptr ? evaluator.heap().attached(atom.call()) : nullptr;
    const Value* earlier =
        known != nullptr ? find_member(evaluator.heap().read(known), operands.call.name) : nullptr;
    evaluator.set_member({.atoms = {&atom, 1}}, operands.call.name,
                         earlier != nullptr ? evaluator.heap().join(*earlier, setting) : setting);
  }
  return builder;
}

Value decoded(Evaluator& evaluator, Value json, Value type) {
  const Value data = has(json, Object::Kind::Map) ? json : from_json(evaluator.heap(), json);
  return is_nothing(type) || evaluator.taints_within(data).empty()
             ? data
             : evaluator.validated(data, schema_of(evaluator, type));
}

Value fill(const Operands& operands) {
  Evaluator& evaluator = operands.evaluator;
  for (const Atom& atom : operands[0].atoms) {
    if (atom.kind != Atom::Kind::Object || atom.is_type || atom.object()->kind == Object::Kind::Class)
      continue;
    const Value data =
        decoded(evaluator, operands[1],
                atom.object()->type != nullptr ? evaluator.heap().of(atom.object()->type) : Value{});
    if (atom.object()->kind == Object::Kind::List) {
      evaluator.add_items(evaluator.heap().of(atom), evaluator.items(data));
    } else {
      evaluator.spread_into(atom.object(), without_null(evaluator.heap(), data));
    }
  }
  return unknown();
}

Value try_validate(const Operands& operands) {
  Evaluator& evaluator = operands.evaluator;
  Heap& heap = evaluator.heap();
  const Guard guard = operands[1].taints.empty() ? Guard{} : schema_of(evaluator, operands[0])->guard;
  const Value success =
      evaluator.verdict({.if_true = facts_about(evaluator, operands[1], [&](const Taint&) { return guard; }),
                         .if_false = Facts()});
  const Value data = validate(operands, false);
  Object* result = evaluator.new_object(Object::Kind::Map);
  result->members = {{.name = Symbol("data"), .value = data}, {.name = Symbol("success"), .value = success}};
  result->spread = unknown();
  return heap.of(result);
}

}  // namespace

bool asks_for_multiline(const Call& call) {
  return std::ranges::any_of(call.arguments, [](const Argument& argument) {
    return std::ranges::any_of(argument.value.atoms, [](const Atom& flag) {
      return flag.kind == Atom::Kind::Library &&
             (flag.text.view().ends_with(".M") || to_lower(flag.text.view()).ends_with(".multiline"));
    });
  });
}

bool may_be_null(Value value) {
  return std::ranges::any_of(value.atoms, [](const Atom& atom) {
    return atom.kind == Atom::Kind::Null ||
           ((atom.kind == Atom::Kind::Unknown || atom.kind == Atom::Kind::Library) &&
            atom.truth != Truth::True && !atom.is_present);
  });
}

Value without_null(Heap& heap, Value value) {
  return has(value, Atom::Kind::Null)
             ? heap.filter_atoms(value, [](const Atom& atom) { return atom.kind != Atom::Kind::Null; })
             : value;
}

Value number(Heap& heap, int value) {
  return heap.of(Atom{.kind = Atom::Kind::Number, .text = heap.arena().keep(std::to_string(value))});
}

std::optional<int> constant_number(Value value) {
  if (value.atoms.size() != 1 || value.atoms.front().kind != Atom::Kind::Number) return std::nullopt;
  const std::string_view digits = value.atoms.front().text.view();
  int parsed = 0;
  const auto [end, error] = std::from_chars(digits.begin(), digits.end(), parsed);
  return error == std::errc() && end == digits.end() ? std::optional(parsed) : std::nullopt;
}

Value derived(Heap& heap, Value value) {
  return heap.change_taints({.atoms = unknown().atoms, .taints = value.taints},
                            [](Taint& taint) { taint.raw = false; });
}

Value fragment(Heap& heap, Value value) {
  return heap.change_taints(derived(heap, value), [](Taint& taint) {
    if (taint.view != View::Host) taint.view = View::Part;
  });
}

Value operate(Operation operation, const Operands& operands) {
  Evaluator& evaluator = operands.evaluator;
  Heap& heap = evaluator.heap();
  switch (operation) {
    case Operation::Same: {
      const auto given = std::ranges::find_if(
          operands.values, [](const Argument& operand) { return !is_nothing(operand.value); });
      return given == operands.values.end() ? unknown() : given->value;
    }
    case Operation::Carry: {
      Value all;
      std::vector<Argument> given = operands.values;
      std::ranges::copy_if(operands.call.arguments, std::back_inserter(given), [&](const Argument& argument) {
        return argument.kind == Argument::Kind::Named && !operands.row.operands.empty() &&
               operands.row.operands.back().from == rules::Selector::From::PositionsFrom;
      });
      for (const Argument& operand : given) {
        const std::vector<Taint> within = evaluator.taints_within(operand.value);
        all = heap.join(all, {.taints = within});
      }
      return fragment(heap, all);
    }
    case Operation::Exit: evaluator.stop(); return unknown();
    case Operation::Require:
      evaluator.assume(facts_about(evaluator, operands[0], [&](const Taint& taint) {
        return taint.view == View::Whole ? Guard{.cleared = operands.row.clears} : Guard{};
      }));
      return derived(heap, operands[0]);
    case Operation::Validate: return validate(operands, true);
    case Operation::TryValidate: return try_validate(operands);
    case Operation::Present: return heap.of(Atom{.is_present = true, .given = evaluator.facts()});
    case Operation::Unescape:
      return heap.change_taints(fragment(heap, operands[0]), [](Taint& taint) {
        if (taint.guard.cleared != model::kEverySink) taint.guard = {};
      });
    case Operation::Context: return heap.of(Atom{.text = kContext});
    case Operation::Configure: return configure(operands);
    case Operation::Decode: return decoded(evaluator, operands[0], operands[1]);
    case Operation::Fill: return fill(operands);
    case Operation::Equals: return evaluator.verdict(test_equal(evaluator, operands[0], operands[1]));
    case Operation::IsEmpty: {
      const bool is_text = std::ranges::all_of(
          operands[0].atoms, [](const Atom& atom) { return atom.kind != Atom::Kind::Library; });
      return is_text ? evaluator.verdict(negated(evaluator.test(operands[0]))) : any_boolean();
    }
    case Operation::Negate: return evaluator.verdict(negated(evaluator.test(operands[0])));
    case Operation::ModuleScope: return evaluator.module_value(evaluator.current_unit());
    case Operation::LocalScope: return evaluator.local_scope();
    case Operation::ImportModule: {
      const std::optional<Symbol> name = constant_text(operands[0]);
      return name ? evaluator.import_by_name(name->view()) : unknown();
    }
    default: break;
  }
  for (const auto family :
       {operate_on_collection, operate_on_text, operate_as_test, operate_on_location, operate_on_function}) {
    if (const std::optional<Value> result = family(operation, operands)) return *result;
  }
  return unknown();
}

}  // namespace agentscan::eval
