#include "agentscan/base/text.hpp"
#include "agentscan/base/words.hpp"
#include "lower/binary.hpp"
#include "lowering.hpp"

namespace agentscan::parse::braces {

namespace {

Operator operator_spelled(std::string_view text) {
  constexpr auto kSpellings = std::to_array<std::pair<std::string_view, Operator>>({
      {"+", Operator::Add},
      {".", Operator::Add},
      {"&&", Operator::And},
      {"and", Operator::And},
      {"||", Operator::Or},
      {"or", Operator::Or},
      {"??", Operator::Coalesce},
      {"==", Operator::Equal},
      {"===", Operator::Equal},
      {"!=", Operator::NotEqual},
      {"!==", Operator::NotEqual},
      {"<>", Operator::NotEqual},
      {"<", Operator::Order},
      {"<=", Operator::Order},
      {">", Operator::Order},
      {">=", Operator::Order},
      {"instanceof", Operator::InstanceOf},
      {"|", Operator::BitOr},
  });
  for (const auto& [spelling, meaning] : kSpellings) {
    if (text == spelling) return meaning;
  }
  return Operator::Arithmetic;
}

bool is_number_type(std::string_view name) {
  constexpr std::string_view kNames =
      "int integer long short float double decimal bool boolean int32 int64 uint uint32 uint64 ulong float32 "
      "float64 i8 i16 i32 i64 u16 u32 u64 usize isize f32 f64 number";
  return name.size() < kNames.size() && is_one_of(to_lower(name), kNames);
}

}  // namespace

NodeId Lowering::expression(Node node) {
  const Builder::Level level(build_);
  if (level.too_deep()) return build_.give_up(node.span());
  if (!node) return build_.unknown({});
  if (const std::optional<NodeId> own = own_expression(node)) return *own;
  return common_expression(node);
}

NodeId Lowering::common_expression(Node node) {
  const Span span = node.span();
  switch (node.kind()) {
    case Is::Identifier: return name(node);
    case Is::Null: return constant(Kind::Null, span);
    case Is::Boolean: return constant(to_lower(source(node)) == "true" ? Kind::True : Kind::False, span);
    case Is::Number: return build_.node_with_text(Kind::Number, span, symbol(node));
    case Is::This: return receiver(span);
    case Is::Super: return constant(Kind::Super, span);
    case Is::String: return string(node);
    case Is::Quoted: return quoted(node);
    case Is::Wrapper:
    case Is::Argument: return expression(last(node));
    case Is::Await: {
      const NodeId operand = expression(first(node));
      return build_[operand].kind == Kind::Call ? build_.flagged(operand, ir::kAwaited) : operand;
    }
    case Is::Binary: return binary(node);
    case Is::Unary: return unary(node);
    case Is::Update:
      return build_.update(Operator::Arithmetic, span, target(first(node)), build_.unknown(span));
    case Is::Assignment: return assign(node);
    case Is::Ternary: {
      const NodeId condition = expression(node[Field::Condition]);
      const Node then = either(node[Field::Consequence], node[Field::Body]);
      const NodeId otherwise = expression(node[Field::Alternative]);
      if (!then) return build_.binary(Operator::Or, span, condition, otherwise);
      return build_.node(Kind::Conditional, span, {condition, expression(then), otherwise});
    }
    case Is::Member: {
      const Node member = last(node).is(Is::Generic) ? first(last(node)) : last(node);
      if (first(node) == last(node)) return expression(member);
      return build_.member(span, expression(first(node)), symbol(member));
    }
    case Is::Generic: return expression(first(node));
    case Is::Index: return build_.node(Kind::Index, span, {expression(first(node)), expression(last(node))});
    case Is::Call: return call(span, expression(node[Field::Function]), node[Field::Arguments]);
    case Is::Spread: return build_.node(Kind::Spread, span, {expression(last(node))});
    case Is::List: return list_of(node);
    case Is::Lambda:
      return function_value(node, {.parameters = node[Field::Parameters],
                                   .result = either(node[Field::Result], node[Field::ReturnType]),
                                   .body = either(node[Field::Body], node.find(Is::Block))});
    case Is::Cast:
      return converted(
          span, expression(either(node[Field::Value], either(node[Field::Operand], node[Field::Left]))),
          either(node[Field::Type], node[Field::Right]));
    case Is::Throw: return build_.node(Kind::Throw, span, {optional_expression(first(node))});
    case Is::Block: return block(node);
    default: {
      const auto mark = build_.mark();
      for (const Node child : node.children()) build_.push(expression(child));
      return build_.collect(mark, Kind::Unknown, span);
    }
  }
}

std::string_view Lowering::between(Node left, Node right) const {
  if (!left || right.span().begin < left.span().end) return {};
  std::string_view text = trim(build_.source({left.span().end, right.span().begin}));
  // A comment may stand on either side of the operator.
  if (text.starts_with("//") || text.starts_with("/*")) text.remove_prefix(text.find_last_of(" \t\n") + 1);
  return text.substr(0, text.find_first_of(" \t\n"));
}

NodeId Lowering::binary(Node node) {
  const auto operator_of = [&](Node one) {
    return operator_spelled(between(one[Field::Left], one[Field::Right]));
  };
  return lower_binary(build_, node, operator_of, [&](Node side) { return expression(side); });
}

NodeId Lowering::unary(Node node) {
  const Span span = node.span();
  const Node operand = last(node);
  const std::string_view sign = trim(build_.source({span.begin, std::max(span.begin, operand.span().begin)}));
  if (sign == "-" && operand.is(Is::Number)) return build_.negative_number(span, operand.span());
  const NodeId value = expression(operand);
  if (sign == "!") return build_.unary(Operator::Not, span, value);
  if (sign == "<-") return build_.node(Kind::Index, span, {value, build_.unknown(span)});
  // Taking or following a reference, or a suffix that only speaks to the compiler.
  if (sign == "&" || sign == "*" || (sign.empty() && source(node).ends_with('!'))) return value;
  if (sign.size() != 1)
    return build_.update(Operator::Arithmetic, span, binder_.written(value), build_.unknown(span));
  return build_.unary(Operator::Arithmetic, span, value);
}

NodeId Lowering::assign(Node node) {
  const std::string_view sign = between(node[Field::Left], node[Field::Right]);
  const NodeId value = expression(node[Field::Right]);
  const NodeId to = target(node[Field::Left]);
  if (sign.size() < 2 || sign == "=&") return build_.node(Kind::Assign, node.span(), {to, value});
  return build_.update(operator_spelled(sign.substr(0, sign.size() - 1)), node.span(), to, value);
}

NodeId Lowering::assignment(NodeId to, NodeId value) {
  build_.describe(value, build_.text_of(to));
  return build_.node(Kind::Assign, build_[value].span, {to, value});
}

NodeId Lowering::kept(NodeId value) {
  if (build_[value].kind == Kind::Name) return value;
  const NodeId variable = temporary(build_[value].span);
  build_.push(assignment(variable, value));
  return variable;
}

NodeId Lowering::call(Span span, NodeId callee, Node arguments, const std::function<void()>& more) {
  const auto mark = build_.mark();
  build_.push(callee);
  for (const Node argument : arguments.children_and_tokens()) {
    if (argument.is(Is::Token) || argument.is(Is::Error) || argument.is(Is::Attribute)) continue;
    const Node key = argument.is(Is::Argument) ? either(argument[Field::Name], argument[Field::Key]) : Node();
    const NodeId value = expression(argument);
    build_.push(key && key != last(argument) ? named(argument.span(), symbol(key), value) : value);
  }
  if (more) more();
  return build_.collect(mark, Kind::Call, span);
}

NodeId Lowering::call_built_in(Span span, std::string_view function,
                               std::initializer_list<NodeId> arguments) {
  return call(span, build_.undeclared(span, Symbol(function)), {}, [&] {
    for (const NodeId argument : arguments) build_.push(argument);
  });
}

NodeId Lowering::call_on(Span span, NodeId object, std::string_view method,
                         std::initializer_list<NodeId> arguments) {
  return call(span, build_.member(span, object, Symbol(method)), {}, [&] {
    for (const NodeId argument : arguments) build_.push(argument);
  });
}

NodeId Lowering::list_of(Node parent) {
  const auto mark = build_.mark();
  for (const Node item : parent.children()) build_.push(expression(item));
  return build_.collect(mark, Kind::List, parent.span());
}

NodeId Lowering::converted(Span span, NodeId value, Node to) {
  if (is_number_type(source(to))) return build_.unary(Operator::Arithmetic, span, value);
  return build_.node(Kind::Cast, span, {value, type(to)});
}

NodeId Lowering::is_null(NodeId value, bool is_null) {
  const Span span = build_[value].span;
  return build_.binary(is_null ? Operator::Equal : Operator::NotEqual, span, value,
                       constant(Kind::Null, span));
}

NodeId Lowering::type(Node node) {
  const Builder::Level level(build_);
  if (!node || level.too_deep()) return kNone;
  const auto or_unknown = [&](Node part) {
    const NodeId lowered = type(part);
    return lowered == kNone ? build_.unknown(node.span()) : lowered;
  };
  switch (node.kind()) {
    case Is::Identifier: return source(node) == "var" ? kNone : expression(node);
    case Is::Member:
    case Is::Path:
      if (!last(node).is(Is::Generic)) return expression(node);
      return build_.node(Kind::Index, node.span(), {expression(node), or_unknown(last(last(last(node))))});
    case Is::Wrapper:
    case Is::Reference: return type(last(node));
    case Is::ArrayType:
      return build_.node(Kind::List, node.span(), {or_unknown(either(node[Field::Element], first(node)))});
    case Is::Generic: {
      const NodeId base = or_unknown(first(node));
      const auto mark = build_.mark();
      for (const Node argument : last(node).children()) {
        if (!argument.is(Is::Ignored)) build_.push(or_unknown(argument));
      }
      if (build_.mark() == mark) return base;
      return build_.node(Kind::Index, node.span(),
                         {base, build_.collect_unless_single(mark, Kind::List, node.span())});
    }
    default: return kNone;
  }
}

}  // namespace agentscan::parse::braces
