#include <utility>

#include "javascript/lowering.hpp"

namespace agentscan::parse::javascript {

using ir::Kind;
using ir::Operator;

NodeId Lowering::expression(Node node) {
  const Builder::Level level(build_);
  const Span span = node.span();
  if (level.too_deep()) return build_.give_up(span);
  if (node && node == misplaced_.callee) {
    const Node arguments = std::exchange(misplaced_, {}).arguments;
    return call_with({span.begin, arguments.span().end}, node, arguments);
  }
  const auto mark = build_.mark();
  switch (node.kind()) {
    case Is::Identifier: return name(span);
    case Is::Member: return member(node);
    case Is::Subscript:
      return build_.node(Kind::Index, span,
                         {expression(node[Field::Object]), expression(node[Field::Index])});
    case Is::Call:
    case Is::New: return call(node);
    case Is::String: return build_.text(span, string_value(node));
    case Is::Template: template_parts(node); return build_.collect_text(mark, span);
    case Is::Number: return build_.node_with_text(Kind::Number, span, build_.symbol(span));
    case Is::Regex: return regex(node);
    case Is::True: return build_.node(Kind::True, span);
    case Is::False: return build_.node(Kind::False, span);
    case Is::Null: return build_.node(Kind::Null, span);
    case Is::This: return receiver(span);
    case Is::Super: receiver(span); return build_.node(Kind::Super, span);
    case Is::ImportKeyword: return build_.undeclared(span, Symbol("import"));
    case Is::MetaProperty:
      if (!build_.source(span).starts_with("import")) return build_.unknown(span);
      return build_.member(span, build_.undeclared(span, Symbol("import")), Symbol("meta"));
    case Is::Array: return array(node);
    case Is::Object: return object(node);
    case Is::Arrow:
    case Is::Function:
    case Is::Method: return function_expression(node);
    case Is::Class: return class_expression(node);
    case Is::Assignment:
    case Is::AugmentedAssignment: return assignment(node);
    case Is::Update: return update(node);
    case Is::Unary: return unary(node);
    case Is::Binary: return binary(node);
    case Is::Ternary:
      return build_.node(Kind::Conditional, span,
                         {expression(node[Field::Condition]), expression(node[Field::Consequence]),
                          expression(node[Field::Alternative])});
    case Is::Await: {
      const NodeId value = expression(node.child(0));
      return build_[value].kind == Kind::Call ? build_.flagged(value, ir::kAwaited) : value;
    }
    case Is::Yield: return yield(node);
    case Is::Transparent: return expression(node.child(0));
    case Is::As: return cast(node, node.child(0), node.child(1));
    case Is::TypeAssertion: return cast(node, node.child(1), node.child(0).child(0));
    case Is::Markup: markup(node); return build_.collect(mark, Kind::Unknown, span);
    // A declaration that an error has cut off from its `const`.
    case Is::Declarator:
      return assign(span, target(node[Field::Name], Reach::Block), expression(node[Field::Value]));
    default:
      for (const Node each : node.children()) build_.push(expression(each));
      return build_.collect(mark, node.is(Is::Sequence) && node.child(0) ? Kind::Sequence : Kind::Unknown,
                            span);
  }
}

NodeId Lowering::name(Span span) {
  const Symbol word = build_.symbol(span);
  const NodeId use = names_.use(span, word);
  if (word == "exports") commonjs_uses_.push_back(use);
  return use;
}

NodeId Lowering::member(Node node) {
  const NodeId holder = expression(node[Field::Object]);
  const Symbol word = build_.symbol(node[Field::Property].span());
  const NodeId result = build_.member(node.span(), holder, word);
  if (word == "exports" && build_[holder].kind == Kind::Name && build_.text_of(holder) == "module") {
    commonjs_uses_.push_back(result);
  }
  return result;
}

/// An item of an array or an argument.
NodeId Lowering::item(Node node) {
  return node.is(Is::Spread) ? build_.node(Kind::Spread, node.span(), {expression(node.child(0))})
                             : expression(node);
}

NodeId Lowering::array(Node node) {
  const auto mark = build_.mark();
  std::uint32_t at = node.span().begin;
  for (const Node each : node.children()) {
    holes({at, each.span().begin}, at != node.span().begin);
    build_.push(item(each));
    at = each.span().end;
  }
  return build_.collect(mark, Kind::List, node.span());
}

NodeId Lowering::object(Node node) {
  const auto mark = build_.mark();
  for (const Node each : node.children()) {
    const Span span = each.span();
    if (each.is(Is::Spread)) {
      build_.push(item(each));
    } else if (each.is(Is::Method)) {
      build_.push(build_.node(Kind::Entry, span,
                              {key(each[Field::Name]), function_value(each, method_header(each))}));
    } else if (each.is(Is::Pair)) {
      const NodeId word = key(each[Field::Key]);
      const NodeId value = expression(each[Field::Value]);
      if (build_[value].kind == Kind::Function || build_[value].kind == Kind::Class) {
        build_.describe(value, key_name(each[Field::Key]), doc_before(each));
      }
      build_.push(build_.node(Kind::Entry, span, {word, value}));
    } else {
      build_.push(build_.node(Kind::Entry, span, {key(each), expression(each)}));
    }
  }
  return build_.collect(mark, Kind::Map, node.span());
}

NodeId Lowering::cast(Node node, Node value, Node declared) {
  if (!declared || build_.source(declared.span()) == "const") return expression(value);
  return build_.node(Kind::Cast, node.span(), {expression(value), type(declared)});
}

NodeId Lowering::unary(Node node) {
  const Span span = node.span();
  const Node operand = node[Field::Argument];
  const Node token = node[Field::Operator];
  if (operand.is(Is::Number) && token.is(Is::Minus)) return build_.negative_number(span, operand.span());
  if (operand.is(Is::Number) && token.is(Is::Void)) return build_.node(Kind::Null, span);
  const NodeId value = expression(operand);
  switch (token.kind()) {
    case Is::Not: return build_.unary(Operator::Not, span, value);
    case Is::TypeOf: return build_.unary(Operator::TypeOf, span, value);
    case Is::Void: return build_.node(Kind::Sequence, span, {value, build_.node(Kind::Null, span)});
    case Is::Delete: return build_.node(Kind::Unknown, span, {value});
    default: return build_.unary(Operator::Arithmetic, span, value);
  }
}

NodeId Lowering::update(Node node) {
  const NodeId place = target(node[Field::Argument]);
  return build_.update(Operator::Arithmetic, node.span(), place,
                       build_.node_with_text(Kind::Number, node.span(), Symbol("1")));
}

NodeId Lowering::yield(Node node) {
  const NodeId value = optional_expression(node.child(0));
  const bool delegates = value != kNone && node.has(Is::Star);
  return build_.node(Kind::Yield, node.span(),
                     {delegates ? build_.node(Kind::Spread, node.span(), {value}) : value});
}

/// Pushes the expressions that are embedded in JSX.
void Lowering::markup(Node node) {
  const Builder::Level level(build_);
  if (level.too_deep()) {
    build_.push(build_.give_up(node.span()));
    return;
  }
  for (const Node each : node.children()) {
    if (each.is(Is::Markup)) markup(each);
    const Node embedded = each.is(Is::MarkupExpression) ? each.child(0) : Node();
    if (embedded) build_.push(expression(embedded.is(Is::Spread) ? embedded.child(0) : embedded));
  }
}

Operator Lowering::operator_of(Node node) {
  switch (node[Field::Operator].kind()) {
    case Is::Plus: return Operator::Add;
    case Is::Slash: return Operator::Divide;
    case Is::Percent: return Operator::Modulo;
    case Is::Bar: return Operator::BitOr;
    case Is::And: return Operator::And;
    case Is::Or: return Operator::Or;
    case Is::Coalesce: return Operator::Coalesce;
    case Is::Equal: return Operator::Equal;
    case Is::NotEqual: return Operator::NotEqual;
    case Is::Order: return Operator::Order;
    case Is::In: return Operator::In;
    case Is::InstanceOf: return Operator::InstanceOf;
    default: return Operator::Arithmetic;
  }
}

}  // namespace agentscan::parse::javascript
