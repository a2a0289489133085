#include "operations/operations.hpp"
#include "scopes.hpp"

namespace agentscan::eval {
namespace {

constexpr Symbol kDivide("/");
constexpr Symbol kContains("__contains__");

/// The part of a value with which `and` or `or` stops early.
Value narrowed(Heap& heap, Value value, Truth truth, Facts facts) {
  Value kept = heap.filter_atoms(value, [&](Atom& atom) {
    const Truth own = truth_of(atom);
    if (own != Truth::Unknown) return own == truth;
    if (truth == Truth::False && atom.kind != Atom::Kind::Bool)
      atom = {.kind = Atom::Kind::Bool, .given = atom.given};
    atom.truth = truth;
    return true;
  });
  if (truth == Truth::False) kept.taints = {};
  return heap.given(kept, facts);
}

bool is_numeric(Value value) {
  return std::ranges::all_of(value.atoms, [](const Atom& atom) { return atom.kind == Atom::Kind::Number; });
}

}  // namespace

Value Evaluator::evaluate_unary(const ir::Node& expression) {
  if (expression.op == ir::Operator::Not && parts(expression)[0] != ir::kNone)
    activation_.unkept = &node(parts(expression)[0]);
  const Value operand = evaluate(parts(expression)[0]);
  if (expression.op == ir::Operator::Not) return verdict(negated(test(operand)));
  if (expression.op == ir::Operator::Present) {
    Value present = heap_.filter_atoms(operand, [](Atom& atom) {
      atom.is_present = atom.kind == Atom::Kind::Unknown || atom.kind == Atom::Kind::Library;
      return atom.kind != Atom::Kind::Null;
    });
    if (present.atoms.empty()) present = heap_.join(present, heap_.of(Atom{.given = facts_}));
    const ir::Node& name = node(parts(expression)[0]);
    if (name.kind == ir::Kind::Name && name.ref != ir::kNone &&
        module().variables[name.ref].alias == ir::kNone)
      assign(parts(expression)[0], present);
    return present;
  }
  if (expression.op != ir::Operator::TypeOf) return any_number();
  return heap_.change_taints({.atoms = unknown().atoms, .taints = operand.taints}, [](Taint& taint) {
    taint = {.origin = taint.origin,
             .guard = kHarmless,
             .view = View::TypeName,
             .schema = taint.raw ? taint.schema : nullptr,
             .trace = taint.trace};
  });
}

Value Evaluator::evaluate_binary(const ir::Node& expression) {
  using enum ir::Operator;
  if (expression.op == And || expression.op == Or || expression.op == Coalesce)
    return evaluate_logical(expression);
  const auto operands = parts(expression);
  const std::array sides{Argument{.value = evaluate(operands[0]), .span = node(operands[0]).span},
                         Argument{.value = evaluate(operands[1]), .span = node(operands[1]).span}};
  const Value left = sides[0].value;
  const Value right = sides[1].value;
  switch (expression.op) {
    case Equal: return verdict(test_equal(*this, left, right));
    case NotEqual: return verdict(negated(test_equal(*this, left, right)));
    case In:
    case NotIn: {
      const auto has_row = [&](const Atom& atom) {
        return atom.kind == Atom::Kind::Library &&
               catalogue_.call(ecosystem(), library_step(atom, kContains).text.view()) != nullptr;
      };
      for (const Atom& table : right.atoms) {
        if (table.kind == Atom::Kind::Library && !is_subscripted(table))
          observer_.key_read(table.text, left, site(expression.span));
      }
      const bool is_library_test = !left.taints.empty() && std::ranges::any_of(right.atoms, has_row);
      const Outcomes found =
          is_library_test ? test(call_method(right, kContains, std::span(sides).first(1), expression.span))
                          : test_contains(*this, right, left);
      return verdict(expression.op == In ? found : negated(found));
    }
    case Order:
      note_ordering(left, right);
      note_ordering(right, left);
      return any_boolean();
    case InstanceOf: return any_boolean();
    case BitOr: return is_numeric(right) ? any_number() : heap_.join(left, right);
    case Add: return is_numeric(left) && is_numeric(right) ? any_number() : add(*this, sides);
    case Modulo:
      return has(left, Atom::Kind::Text) ? format_percent(*this, left, items_or_self(*this, sides[1]))
                                         : any_number();
    case Divide:
      if (is_numeric(left) || is_numeric(right) || catalogue_.method(ecosystem(), kDivide.view()) == nullptr)
        return any_number();
      return invoke_library({}, kDivide, left, std::span(sides).subspan(1), {.span = expression.span});
    default: return any_number();
  }
}

Value Evaluator::evaluate_operand(ir::NodeId id, Facts facts, bool is_certain, std::optional<Facts>& after) {
  const Branch branch(*this, is_certain);
  const Override optional(activation_.optional_depth, activation_.optional_depth + (is_certain ? 0 : 1));
  const Override assumed(facts_, both(heap_.arena(), facts_, facts));
  const Override alive(alive_, true);
  const Value value = evaluate(id);
  if (!alive_) return {};
  include(heap_.arena(), after, facts_);
  return heap_.given(value, facts_);
}

Value Evaluator::evaluate_logical(const ir::Node& expression) {
  const Value left = evaluate(parts(expression)[0]);
  if (!alive_) return {};
  std::optional<Facts> stops;
  std::optional<Facts> continues;
  Value result;
  if (expression.op == ir::Operator::Coalesce) {
    result = without_null(heap_, left);
    // A declared type is no further possibility.
    const bool is_only_typed = std::ranges::all_of(result.atoms, &Atom::is_type);
    for (const Atom& atom : result.atoms) {
      if (is_only_typed || !atom.is_type) include(heap_.arena(), stops, atom.given);
    }
    if (may_be_null(left)) continues = facts_when_empty(*this, left);
  } else {
    const bool is_and = expression.op == ir::Operator::And;
    const Outcomes outcomes = test(left);
    stops = is_and ? outcomes.if_false : outcomes.if_true;
    continues = is_and ? outcomes.if_true : outcomes.if_false;
    if (stops) result = narrowed(heap_, left, is_and ? Truth::False : Truth::True, *stops);
  }
  std::optional<Facts> after;
  if (stops) after = both(heap_.arena(), facts_, *stops);
  if (continues)
    result = heap_.join(result, evaluate_operand(parts(expression)[1], *continues, !stops, after));
  alive_ = after.has_value();
  facts_ = after.value_or(facts_);
  return result;
}

Value Evaluator::evaluate_conditional(const ir::Node& expression) {
  const auto operands = parts(expression);
  const Outcomes outcomes = test(evaluate(operands[0]));
  if (!alive_) return {};
  Value result;
  std::optional<Facts> after;
  if (outcomes.if_true) result = evaluate_operand(operands[1], *outcomes.if_true, !outcomes.if_false, after);
  if (outcomes.if_false)
    result = heap_.join(result, evaluate_operand(operands[2], *outcomes.if_false, !outcomes.if_true, after));
  alive_ = after.has_value();
  facts_ = after.value_or(facts_);
  return result;
}

Value Evaluator::evaluate_template(const ir::Node& expression) {
  std::vector<Argument> pieces;
  pieces.reserve(expression.child_count);
  for (const ir::NodeId id : parts(expression))
    pieces.push_back({.value = evaluate(id), .span = node(id).span});
  return concatenate(*this, pieces);
}

}  // namespace agentscan::eval
