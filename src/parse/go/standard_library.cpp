// The few parts of the standard library that no row can describe, written out as calls that rows can.

#include "lowering.hpp"

namespace agentscan::parse::go {

std::optional<NodeId> Lowering::standard_constant(Node member) {
  constexpr std::string_view kMethod = "http.Method";
  if (!source(member).starts_with(kMethod) || source(first(member)) != "http") return std::nullopt;
  return build_.text(member.span(), Symbol(source(member).substr(kMethod.size())));
}

std::optional<NodeId> Lowering::standard_call(Node node) {
  const Node function = node[Field::Function];
  const Node arguments = node[Field::Arguments];
  if (!function.is(Is::Member) || !first(function).is(Is::Identifier)) return std::nullopt;
  const Span span = node.span();
  const std::string_view callee = source(function);
  if (callee == "fmt.Fprintf" && arguments.child(1)) return formatted_write(span, arguments);
  if ((callee == "io.WriteString" || callee == "fmt.Fprint" || callee == "fmt.Fprintln") &&
      arguments.child(1) && !arguments.child(2))
    return plain_write(span, arguments);
  if (callee.starts_with("strings.Cut") && arguments.child(1)) return cut(span, callee, arguments);
  // A builder joins its pieces with nothing between them.
  if (callee.ends_with(".String") && !first(arguments)) {
    return call(span, expression(function), arguments,
                [&] { build_.push(named(span, Symbol("separator"), build_.text(span, {}))); });
  }
  return std::nullopt;
}

NodeId Lowering::formatted_write(Span span, Node arguments) {
  const NodeId write =
      build_.node_with_text(Kind::Member, span, Symbol("WriteString"), {expression(first(arguments))});
  const auto mark = build_.mark();
  build_.push(build_.undeclared(span, Symbol("__format")));
  for (const Node argument : arguments.children()) {
    if (argument != first(arguments)) build_.push(expression(argument));
  }
  return build_.node(Kind::Call, span, {write, build_.collect(mark, Kind::Call, span)});
}

NodeId Lowering::plain_write(Span span, Node arguments) {
  const NodeId write =
      build_.node_with_text(Kind::Member, span, Symbol("WriteString"), {expression(first(arguments))});
  return build_.node(Kind::Call, span, {write, expression(arguments.child(1))});
}

NodeId Lowering::feed_input(Node left, NodeId value) {
  const Node field = left.only_child();
  if (!field.is(Is::Member) || source(last(field)) != "Stdin" || !first(field).is(Is::Identifier))
    return value;
  const Span span{field.span().begin, std::max(field.span().end, build_[value].span.end)};
  const NodeId input = kept(value);
  build_.push(build_.node(Kind::Call, span, {expression(field), input}));
  return input;
}

/// A row gives only a call's first result, and here the later ones matter.
NodeId Lowering::cut(Span span, std::string_view callee, Node arguments) {
  const NodeId text = temporary(span);
  const NodeId keeping = assignment(text, expression(first(arguments)));
  const NodeId sought = expression(arguments.child(1));
  const auto mark = build_.mark();
  if (callee == "strings.Cut") {
    build_.push(call_built_in(span, "__first", {call_built_in(span, "__split", {text, sought})}));
    build_.push(call_built_in(span, "__rest", {text}));
    build_.push(call_built_in(span, "__contains", {text, sought}));
  } else {
    build_.push(call_built_in(span, "__trim", {text, sought}));
    build_.push(call_built_in(span, callee.ends_with("Prefix") ? "__starts" : "__ends", {text, sought}));
  }
  const NodeId all = build_.flagged(build_.collect(mark, Kind::List, span), ir::kResults);
  return build_.node(Kind::Sequence, span, {keeping, all});
}

bool Lowering::yields_values(Node collection) const {
  const std::string_view callee = collection.is(Is::Call) ? source(collection[Field::Function]) : "";
  return callee.ends_with("Seq") || callee == "strings.Lines" || callee == "maps.Keys" ||
         callee == "maps.Values" || callee == "slices.Values";
}

}  // namespace agentscan::parse::go
