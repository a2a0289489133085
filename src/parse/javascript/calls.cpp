#include "javascript/lowering.hpp"
#include "lower/binary.hpp"
#include "lower/scoped_value.hpp"

namespace agentscan::parse::javascript {
namespace {

using ir::Kind;

/// Only a misreading puts one of these before an argument list without parentheses.
bool binds_looser_than_call(Node node) {
  return node.is(Is::Await) || node.is(Is::Unary) || node.is(Is::Binary);
}

/// Compilers write `(0, module.f)(x)` for a call of an imported `f`.
Node without_detachment(Node called) {
  const Node inner = called.is(Is::Transparent) ? called.child(0) : Node();
  const bool is_detached = inner.is(Is::Sequence) && inner.child(0).is(Is::Number) && !inner.child(2);
  return is_detached ? inner.child(1) : called;
}

}  // namespace

NodeId Lowering::call(Node node) {
  const Node arguments = node[Field::Arguments];
  if (node.is(Is::New)) {
    return build_.flagged(call_with(node.span(), node[Field::Constructor], arguments), ir::kNew);
  }
  if (const NodeId module = module_call(node); module != kNone) return module;
  const Node called = node[Field::Function];
  // TypeScript's grammar reads `!await f<T>(x)` as `(!await f)<T>(x)`.
  if (arguments && binds_looser_than_call(called)) return call_last_operand(called, arguments);
  return call_with(node.span(), called, arguments);
}

NodeId Lowering::call_last_operand(Node called, Node arguments) {
  Node last = called;
  while (binds_looser_than_call(last)) last = last.child(last.is(Is::Binary) ? 1 : 0);
  const ScopedValue pending(misplaced_, {.callee = last, .arguments = arguments});
  return expression(called);
}

NodeId Lowering::call_with(Span span, Node called, Node arguments) {
  const auto mark = build_.mark();
  build_.push(expression(without_detachment(called)));
  if (arguments.is(Is::Template)) {
    const auto parts = build_.mark();
    template_parts(arguments);
    build_.push(build_.collect(parts, Kind::Template, arguments.span()));
    return build_.flagged(build_.collect(mark, Kind::Call, span), ir::kTagged);
  }
  if (arguments.is(Is::Transparent) && arguments.child(0).is(Is::Sequence)) arguments = arguments.child(0);
  for (const Node each : arguments.children()) build_.push(item(each));
  return build_.collect(mark, Kind::Call, span);
}

NodeId Lowering::binary(Node node) {
  // TypeScript's grammar reads a tag with type arguments, and `f<typeof import("m")>(x)`, as two comparisons.
  const Node left = node[Field::Left];
  const Node right = node[Field::Right];
  const auto is_written = [&](Node each, std::string_view token) {
    return each.is(Is::Binary) && build_.source(each[Field::Operator].span()) == token;
  };
  if (build_.module().language != model::Language::JavaScript && is_written(node, ">") &&
      is_written(left, "<") && (right.is(Is::Template) || right.is(Is::Transparent))) {
    return call_last_operand(left[Field::Left], right);
  }
  return lower_binary(build_, node, operator_of, [&](Node operand) { return expression(operand); });
}

}  // namespace agentscan::parse::javascript
