#include "lower/scoped_value.hpp"
#include "lowering.hpp"

namespace agentscan::parse::csharp {

NodeId Lowering::invocation(Node node) {
  const Span span = node.span();
  const Node callee = node[Field::Function];
  const Node arguments = node[Field::Arguments];
  if (source(callee) == "nameof") {
    const Node written = last(first(arguments));
    return build_.text(span, symbol(written.is(Is::Member) ? last(written) : written));
  }
  const Node step = callee.is(Is::Question) ? last(last(callee)) : last(callee);
  const std::string_view method = callee.is(Is::Member) ? source(step) : "";
  if (method == "ConfigureAwait") return expression(first(callee));
  // A culture before a template only moves the other arguments along.
  const bool has_culture = (method == "Format" || method.starts_with("Append")) &&
                           source(first(arguments)).starts_with("CultureInfo.");
  const ScopedValue expected(expected_type_, Node());
  const Node generic = callee.is(Is::Generic) ? callee : step;
  std::vector<Output> outputs;
  const NodeId given = generic.is(Is::Generic) ? type(first(last(generic))) : kNone;
  const NodeId made = call(span, expression(callee), {}, [&] {
    push_arguments(arguments, has_culture, outputs);
    if (given != kNone) build_.push(named(span, Symbol("T"), given));
  });
  // A container gives a service of the type that it is asked for.
  if (given != kNone && source(generic).starts_with("Get") && source(first(generic)).ends_with("Service"))
    return build_.node(Kind::Cast, span, {made, given});
  if (outputs.empty()) return made;
  const auto mark = build_.mark();
  const NodeId result = kept(made);
  for (const Output& output : outputs) {
    if (source(output.target) == "_") continue;
    // A library sets no field, so the row for `TryGetValue(key, out var value)` gives the value as its
    // result.
    NodeId value = build_.member(output.target.span(), output.record, Symbol(kOutput));
    if (outputs.size() == 1) value = build_.binary(Operator::Coalesce, output.target.span(), value, result);
    build_.push(assignment(target(output.target), value));
  }
  const auto negated = [&](NodeId value) { return build_.unary(Operator::Not, span, value); };
  build_.push(source(step).starts_with("Try") ? negated(negated(result)) : result);
  return build_.collect(mark, Kind::Sequence, span);
}

void Lowering::push_arguments(Node arguments, bool skips_first, std::vector<Output>& outputs) {
  for (const Node argument : arguments.children()) {
    if (std::exchange(skips_first, false)) continue;
    const Span span = argument.span();
    const Node written = last(argument);
    const Node key = argument[Field::Name];
    const std::string_view before = build_.source({span.begin, std::max(span.begin, written.span().begin)});
    NodeId value = kNone;
    if (before.ends_with("out ")) {
      outputs.push_back({.target = written, .record = temporary(span)});
      value = assignment(outputs.back().record, build_.flagged(constant(Kind::Map, span), ir::kRecord));
    } else {
      value = expression(argument);
    }
    build_.push(key && key != written ? named(span, symbol(key), value) : value);
  }
}

}  // namespace agentscan::parse::csharp
