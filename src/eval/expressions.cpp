#include "agentscan/eval/schema.hpp"
#include "operations/operations.hpp"
#include "scopes.hpp"

namespace agentscan::eval {

Value Evaluator::evaluate(ir::NodeId id) {
  if (id == ir::kNone) return unknown();
  ++steps_;
  const Override depth(depth_, depth_ + 1);
  if (node(id).kind >= ir::Kind::Block) {
    execute(id);
    return unknown();
  }
  const Value value = evaluate_bare(node(id));
  if (value.atoms.empty()) return {.atoms = unknown().atoms, .taints = value.taints};
  return value.taints.empty() ? value : heap_.under(value, facts_);
}

Value Evaluator::evaluate_bare(const ir::Node& expression) {
  const auto operands = parts(expression);
  const auto literal = [&](Atom::Kind kind) {
    return heap_.of(Atom{.kind = kind, .flags = expression.flags, .text = text(expression), .given = facts_});
  };
  switch (expression.kind) {
    case ir::Kind::Null: return heap_.given(null(), facts_);
    case ir::Kind::True:
    case ir::Kind::False: return heap_.given(boolean(expression.kind == ir::Kind::True), facts_);
    case ir::Kind::Number: return literal(Atom::Kind::Number);
    case ir::Kind::Text: return literal(Atom::Kind::Text);
    case ir::Kind::Regex: return literal(Atom::Kind::Regex);
    case ir::Kind::Template: return evaluate_template(expression);
    case ir::Kind::Name: return read_name(expression);
    case ir::Kind::Import: return import_value(*frame_->unit, expression.ref);
    case ir::Kind::Member: {
      const Value object = evaluate(operands[0]);
      // The default import of a CommonJS module is the module.
      if (text(expression) == "default" && semantics().has_common_js &&
          node(operands[0]).kind == ir::Kind::Import && !has(object, Atom::Kind::Module)) {
        const std::optional<Value> own = field(object, text(expression));
        return own && is_resolved(*own) ? *own : object;
      }
      return member(object, text(expression), expression.span);
    }
    case ir::Kind::Index: {
      const Value object = evaluate(operands[0]);
      return index(object, evaluate(operands[1]), expression.span);
    }
    case ir::Kind::Slice: {
      const Value object = evaluate(operands[0]);
      return part_of(*this, object, operands[1] == ir::kNone ? Value{} : evaluate(operands[1]));
    }
    case ir::Kind::Call: return evaluate_call(expression);
    case ir::Kind::List: return evaluate_list(expression);
    case ir::Kind::Map: return evaluate_map(expression);
    case ir::Kind::Comprehension: return evaluate_comprehension(expression);
    case ir::Kind::Collect: collect(expression, activation_.collected); return null();
    case ir::Kind::Yield: collect(expression, activation_.yielded); return unknown();
    case ir::Kind::Unary: return evaluate_unary(expression);
    case ir::Kind::Binary: return evaluate_binary(expression);
    case ir::Kind::Conditional: return evaluate_conditional(expression);
    case ir::Kind::Cast: {
      const Value value = evaluate(operands[0]);
      const bool decodes = (expression.flags & ir::kDecodes) != 0 && !value.taints.empty();
      return typed(decodes ? validated(value, schema_of(*this, evaluate(operands[1]))) : value, frame_,
                   operands[1]);
    }
    case ir::Kind::Enter: return enter_context(evaluate(operands[0]), expression.span);
    case ir::Kind::Function: return make_function(expression.ref, nullptr);
    case ir::Kind::Class: return make_class(expression.ref);
    case ir::Kind::Assign: return evaluate_assignment(expression);
    case ir::Kind::Sequence: {
      Value last;
      for (const ir::NodeId operand : operands) last = alive_ ? evaluate(operand) : Value{};
      return last;
    }
    default:
      for (const ir::NodeId operand : operands) execute(operand);
      return unknown();
  }
}

Value Evaluator::evaluate_list(const ir::Node& expression) {
  const std::uint64_t group = heap_.next_serial();
  std::vector<Item> all;
  all.reserve(expression.child_count);
  for (const ir::NodeId id : parts(expression)) {
    if (node(id).kind == ir::Kind::Spread) {
      std::ranges::copy(items(evaluate(parts(node(id))[0])), std::back_inserter(all));
    } else {
      all.push_back({.value = evaluate(id), .group = group});
    }
  }
  const Value list = new_list(std::move(all), expression.span);
  list.atoms.front().object()->is_results = (expression.flags & ir::kResults) != 0;
  return heap_.given(list, facts_);
}

Value Evaluator::evaluate_map(const ir::Node& expression) {
  Object* map = new_object(Object::Kind::Map, expression.span);
  map->keyed = !semantics().has_plain_objects && (expression.flags & ir::kRecord) == 0;
  const Value value = heap_.given(heap_.of(map), facts_);
  for (const ir::NodeId id : parts(expression)) {
    const auto entry = parts(node(id));
    if (node(id).kind == ir::Kind::Spread) {
      spread_into(map, evaluate(entry[0]));
    } else if (node(id).kind == ir::Kind::Entry) {
      const Value key = evaluate(entry[0]);
      if (node(entry[1]).kind == ir::Kind::Call) activation_.binding = text(node(entry[0]));
      set_index(value, key, evaluate(entry[1]));
    }
  }
  observer_.made(map);
  return value;
}

Value Evaluator::evaluate_comprehension(const ir::Node& expression) {
  const bool builds_map = (expression.flags & ir::kBuildsMap) != 0;
  Object* result = new_object(builds_map ? Object::Kind::Map : Object::Kind::List, expression.span);
  result->keyed = builds_map;
  const Override collecting(activation_.collected, result);
  const Override always_runs(activation_.optional_depth, 0);
  const Override<std::optional<Facts>> passed_over(activation_.passed_over, std::nullopt);
  execute(parts(expression)[0]);
  result->when_empty = activation_.passed_over.value_or(Facts());
  return heap_.of(result);
}

void Evaluator::collect(const ir::Node& expression, Object* into) {
  const auto operands = parts(expression);
  const bool delegates = operands[0] != ir::kNone && node(operands[0]).kind == ir::Kind::Spread;
  const Value first = evaluate(delegates ? parts(node(operands[0]))[0] : operands[0]);
  if (into == nullptr) return;
  if (operands.size() == 2) {
    set_index(heap_.of(into), first, evaluate(operands[1]));
  } else {
    add_items(heap_.of(into), delegates ? items(first) : std::vector<Item>{{.value = first}});
  }
}

Value Evaluator::evaluate_assignment(const ir::Node& expression) {
  const ir::Node& target = node(parts(expression)[0]);
  const bool has_results = (target.flags & ir::kResults) != 0 && target.child_count > 0;
  if (node(parts(expression)[1]).kind == ir::Kind::Call)
    activation_.binding = text(has_results ? node(parts(target)[0]) : target);
  const Value value = evaluate(parts(expression)[1]);
  if (alive_) assign(parts(expression)[0], value);
  return value;
}

void Evaluator::assign(ir::NodeId target, Value value) {
  if (target == ir::kNone) return;
  const ir::Node& pattern = node(target);
  const auto operands = parts(pattern);
  switch (pattern.kind) {
    case ir::Kind::Name:
      if (pattern.ref != ir::kNone) {
        write_variable(module().variables[pattern.ref], value);
      } else if (const Value holder = holder_of(text(pattern)); !is_nothing(holder)) {
        set_member(holder, text(pattern), value);
      }
      break;
    case ir::Kind::Member: assign_member(pattern, value); break;
    case ir::Kind::Index: {
      const Value object = evaluate(operands[0]);
      set_index(object, evaluate(operands[1]), value);
      observer_.stored(value);
      break;
    }
    case ir::Kind::List: assign_list(pattern, value); break;
    case ir::Kind::Map: assign_map(pattern, value); break;
    case ir::Kind::Default:
      assign(operands[0],
             may_be_null(value) ? heap_.join(without_null(heap_, value), evaluate(operands[1])) : value);
      break;
    default: break;
  }
}

void Evaluator::assign_member(const ir::Node& target, Value value) {
  const ir::NodeId holder = parts(target)[0];
  const Value object = evaluate(holder);
  set_member(object, text(target), value);
  // What a module exports, or a class is given as a method, is only declared.
  if (!has(object, Object::Kind::Map) && text(node(holder)) != "module" && text(node(holder)) != "prototype")
    observer_.stored(value);
  if (value.taints.empty() || node(holder).kind != ir::Kind::Name) return;
  // A URL object is a value to us, so a new host makes a new URL.
  for (const Atom& atom : object.atoms) {
    const rules::ApiRow* row =
        atom.kind == Atom::Kind::Library ? value_row(library_step(atom, text(target)).text) : nullptr;
    if (row == nullptr || row->does != rules::Operation::UrlHost) continue;
    const std::array pieces{Argument{.value = heap_.text("//")},
                            Argument{.value = value, .span = target.span}};
    assign(holder, heap_.join(object, {.taints = concatenate(*this, pieces).taints}));
  }
}

/// A row gives only a library call's first result.
void Evaluator::assign_results(const ir::Node& pattern, Value value) {
  const auto is_results = [](const Atom& atom) {
    return atom.object() != nullptr && atom.object()->is_results;
  };
  const Value several = heap_.filter_atoms({.atoms = value.atoms}, is_results);
  const Value single = heap_.filter_atoms(value, [&](const Atom& atom) { return !is_results(atom); });
  const bool has_single = std::ranges::any_of(single.atoms, [](const Atom& atom) { return !atom.is_type; });
  int position = 0;
  for (const ir::NodeId id : parts(pattern)) {
    Value result = several.atoms.empty() ? Value{} : index(several, number(heap_, position));
    if (position++ == 0) {
      result = heap_.join(result, single);
    } else if (has_single || several.atoms.empty()) {
      result = heap_.join(result, unknown());
    }
    assign(id, result);
  }
}

void Evaluator::assign_list(const ir::Node& pattern, Value value) {
  if ((pattern.flags & ir::kResults) != 0) {
    assign_results(pattern, value);
    return;
  }
  int position = 0;
  for (const ir::NodeId id : parts(pattern)) {
    const Value key = number(heap_, position++);
    if (id != ir::kNone && node(id).kind == ir::Kind::Spread) {
      assign(parts(node(id))[0], part_of(*this, value, key));
    } else {
      assign(id, index(value, key, pattern.span));
    }
  }
}

void Evaluator::assign_map(const ir::Node& pattern, Value value) {
  for (const ir::NodeId id : parts(pattern)) {
    const auto entry = parts(node(id));
    if (node(id).kind == ir::Kind::Spread) {
      assign(entry[0], value);
    } else if (node(id).kind == ir::Kind::Entry) {
      const ir::Node& key = node(entry[0]);
      assign(entry[1], key.kind == ir::Kind::Text ? member(value, text(key), key.span)
                                                  : index(value, evaluate(entry[0]), key.span));
    }
  }
}

}  // namespace agentscan::eval
