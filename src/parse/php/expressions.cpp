#include "agentscan/base/text.hpp"
#include "lowering.hpp"

namespace agentscan::parse::php {

std::optional<NodeId> Lowering::own_expression(Node node) {
  const Span span = node.span();
  switch (node.kind()) {
    case Is::Identifier: return identifier(node);
    case Is::String: return literal(node);
    case Is::Binary: return tested_result(node);
    case Is::Path: return path(node);
    case Is::Shell: return call_built_in(span, "shell_exec", {string(node)});
    case Is::Macro: return call_built_in(span, "include", {expression(last(node))});
    case Is::Echo: return call(span, build_.undeclared(span, Symbol("echo")), node);
    case Is::Member: return member(node, first(node), last(node));
    case Is::StaticMember: {
      const std::string_view step = source(last(node));
      if (step == "class") return expression(first(node));
      // A static property is shared, so it is never written through the instance.
      if (step.starts_with('$')) return build_.member(span, expression(first(node)), Symbol(step.substr(1)));
      return member(node, first(node), last(node));
    }
    case Is::Call:
    case Is::MethodCall: {
      const bool is_reference = node[Field::Arguments].has(Is::Reference);
      if (const std::optional<NodeId> special = is_reference ? std::nullopt : built_in(node)) return special;
      const NodeId callee = node.is(Is::Call) ? expression(node[Field::Function])
                                              : member(node, first(node), node[Field::Name]);
      // `name(...)` is the function itself.
      return is_reference ? callee : call(span, callee, node[Field::Arguments]);
    }
    case Is::New: {
      const Node made = first(node);
      if (!made.is(Is::Struct))
        return build_.flagged(call(span, expression(made), node.find(Is::Arguments)), ir::kNew);
      return build_.flagged(call(span, class_value(made, made[Field::Body]), made.find(Is::Arguments)),
                            ir::kNew);
    }
    case Is::ArrayNew: return array_value(node);
    case Is::Lambda: return closure(node);
    case Is::Assignment: {
      const Node left = node[Field::Left];
      if (node[Field::Right].is(Is::ArrayNew)) arrays_.emplace(binder_.function(), source(left));
      if (!left.is(Is::Index) || left.child(1)) return std::nullopt;
      return call_built_in(span, "array_push", {expression(first(left)), expression(node[Field::Right])});
    }
    case Is::Yield:
      build_.function(binder_.function()).is_generator = true;
      return build_.node(Kind::Yield, span,
                         {optional_expression(first(node).is(Is::Entry) ? last(first(node)) : first(node))});
    case Is::SwitchValue:
      return value_of(span, [&](Destination destination) { push_arms(node, destination); });
    default: return std::nullopt;
  }
}

NodeId Lowering::identifier(Node node) {
  const std::string_view written = source(node);
  if (written == "parent") return constant(Kind::Super, node.span());
  if (written == "PHP_EOL") return build_.text(node.span(), Symbol("\n"));
  if (!names_own_class(node)) return name(node);
  const Symbol own = build_.type(class_).name;
  return own.empty() ? receiver(node.span()) : binder_.use(node.span(), own);
}

bool Lowering::names_own_class(Node node) const {
  return class_ != kNone && (source(node) == "self" || source(node) == "static");
}

NodeId Lowering::path(Node node) {
  const std::string written = dotted(node);
  if (source(node).starts_with('\\')) return import(node.span(), written);
  NodeId value = kNone;
  for (const std::string_view step : split(written, '.'))
    value = value == kNone ? binder_.use(node.span(), build_.keep(step))
                           : build_.member(node.span(), value, build_.keep(step));
  return value;
}

NodeId Lowering::member(Node node, Node object, Node step) {
  // Through the receiver, `static::` finds a subclass's members and `self::` keeps the instance.
  const NodeId holder = in_method_ && names_own_class(object) ? receiver(object.span()) : expression(object);
  if (step.is(Is::Identifier) && !source(step).starts_with('$'))
    return build_.member(node.span(), holder, symbol(step));
  return build_.node(Kind::Index, node.span(), {holder, expression(step)});
}

/// A variable belongs to the function that assigns it.
NodeId Lowering::target(Node node) {
  const Builder::Level level(build_);
  if (level.too_deep()) return build_.give_up(node.span());
  if (node.is(Is::Wrapper)) return target(last(node));
  if (node.is(Is::ArrayNew) || node.is(Is::Tuple)) return array_target(node);
  return node.is(Is::Identifier) ? binder_.target(node.span(), Binder::Reach::Function) : expression(node);
}

NodeId Lowering::type(Node node) {
  if (!node.is(Is::OrPattern)) return braces::Lowering::type(node);
  const auto mark = build_.mark();
  for (const Node choice : node.children()) build_.push(expression(choice));
  return build_.collect_chain(mark, Operator::BitOr);
}

NodeId Lowering::closure(Node node) {
  const auto capture = [&](ir::FunctionId) {
    for (const Node variable : node.find(Is::Delegation).children())
      binder_.use_outer(symbol(variable.is(Is::Wrapper) ? last(variable) : variable));
  };
  return function_value(node, {.parameters = node[Field::Parameters],
                               .result = node[Field::ReturnType],
                               .body = node[Field::Body],
                               .annotations = attributes_of(node),
                               .prologue = capture});
}

}  // namespace agentscan::parse::php
