#include "lower/binary.hpp"
#include "lower/scoped_value.hpp"
#include "python/lowering.hpp"

namespace agentscan::parse::python {

using ir::Kind;
using ir::Operator;

NodeId Lowering::expression(Node node) {
  const Builder::Level level(build_);
  const Span span = node.span();
  if (level.too_deep()) return build_.give_up(span);
  switch (node.kind()) {
    case Is::Identifier: return name(span);
    case Is::Attribute:
      return build_.member(span, expression(node[Field::Object]),
                           build_.symbol(node[Field::Attribute].span()));
    case Is::Call: return call(node);
    case Is::Subscript: return subscript(node);
    case Is::String:
    case Is::Concatenation: return string(node);
    case Is::Number: return build_.node_with_text(Kind::Number, span, build_.symbol(span));
    case Is::True: return build_.node(Kind::True, span);
    case Is::False: return build_.node(Kind::False, span);
    case Is::None: return build_.node(Kind::Null, span);
    case Is::List: return list(node);
    case Is::Dictionary: return dictionary(node);
    case Is::Comprehension: return comprehension(node);
    case Is::Lambda: return lambda(node);
    case Is::Assignment: return assignment(node);
    case Is::AugmentedAssignment: return augmented_assignment(node);
    case Is::Walrus: return assign(span, target(node[Field::Name]), expression(node[Field::Value]));
    case Is::As: return enter(node, expression(node.child(0)));
    case Is::Binary: return binary(node);
    case Is::Comparison: return comparison(node);
    case Is::Unary: return unary(node);
    case Is::Not: return build_.unary(Operator::Not, span, expression(node.child(0)));
    case Is::Conditional: return conditional(node);
    case Is::Await: {
      const NodeId value = expression(node.child(0));
      return build_[value].kind == Kind::Call ? build_.flagged(value, ir::kAwaited) : value;
    }
    case Is::Yield: return yield(node);
    case Is::Parenthesized:
    case Is::ListSplat:
    case Is::DictionarySplat:
    case Is::Type: return expression(node.child(0));
    case Is::GenericType:
    case Is::MemberType:
    case Is::UnionType: return type(node);
    default: {
      const auto mark = build_.mark();
      for (const Node each : node.children()) build_.push(expression(each));
      return build_.collect(mark, Kind::Unknown, span);
    }
  }
}

NodeId Lowering::name(Span span) {
  const Symbol word = build_.symbol(span);
  const NodeId member = class_body_ == nullptr ? kNone : class_level_name(span, word);
  return member == kNone ? names_.use(span, word) : member;
}

/// An item of a list or an argument.
NodeId Lowering::item(Node node) {
  const Span span = node.span();
  if (node.is(Is::KeywordArgument)) {
    const Symbol word = build_.symbol(node[Field::Name].span());
    const NodeId value = expression(node[Field::Value]);
    build_.describe(value, word);
    return build_.node_with_text(Kind::Named, span, word, {value});
  }
  if (node.is(Is::DictionarySplat)) return build_.node(Kind::SpreadNamed, span, {expression(node)});
  // The grammar can bind the star of `*a.b()` to `a` alone, so the text decides.
  const bool is_spread = build_.source(span).starts_with('*');
  return is_spread ? build_.node(Kind::Spread, span, {expression(node)}) : expression(node);
}

NodeId Lowering::list(Node node) {
  const auto mark = build_.mark();
  for (const Node each : node.children()) build_.push(item(each));
  return build_.collect(mark, Kind::List, node.span());
}

NodeId Lowering::call(Node node) {
  const Node callee = node[Field::Function];
  if (callee.is(Is::Identifier) && build_.source(callee.span()) == "super") {
    return build_.node(Kind::Super, node.span());
  }
  const auto mark = build_.mark();
  build_.push(expression(callee));
  const Node arguments = node[Field::Arguments];
  if (arguments.is(Is::Comprehension)) {
    build_.push(expression(arguments));
  } else {
    for (const Node each : arguments.children()) build_.push(item(each));
  }
  return build_.collect(mark, Kind::Call, node.span());
}

NodeId Lowering::subscript(Node node) {
  const NodeId object = expression(node[Field::Value]);
  if (node.child(1).is(Is::Slice) && !node.child(2)) return slice(node.child(1), object, node.span());
  const auto mark = build_.mark();
  for (const Node each : node.children()) {
    if (each.field() == Field::Subscript) build_.push(expression(each));
  }
  return build_.node(Kind::Index, node.span(),
                     {object, build_.collect_unless_single(mark, Kind::List, node.span())});
}

NodeId Lowering::slice(Node node, NodeId object, Span span) {
  const Node first = node.child(0);
  const Node from = first && first.span().begin == node.span().begin ? first : Node();
  Node to = from ? node.child(1) : first;
  if (to) {
    // A second colon before it makes it the step.
    const std::string_view gap = build_.source({from ? from.span().end : node.span().begin, to.span().begin});
    if (gap.find(':') != gap.rfind(':')) to = Node();
  }
  return build_.node(Kind::Slice, span, {object, optional_expression(from), optional_expression(to)});
}

NodeId Lowering::dictionary(Node node) {
  const auto mark = build_.mark();
  for (const Node each : node.children()) {
    if (!each.is(Is::Pair)) {
      build_.push(build_.node(Kind::Spread, each.span(), {expression(each)}));
      continue;
    }
    const NodeId key = expression(each[Field::Key]);
    const NodeId value = expression(each[Field::Value]);
    if (build_[key].kind == Kind::Text) build_.describe(value, build_.text_of(key));
    build_.push(build_.node(Kind::Entry, each.span(), {key, value}));
  }
  return build_.collect(mark, Kind::Map, node.span());
}

NodeId Lowering::comprehension(Node node) {
  struct Clause {
    Span span;
    /// `kNone` for an `if`.
    NodeId target = kNone;
    NodeId value = kNone;
  };

  // Only the first collection is evaluated in the enclosing scope.
  const Node first = node.find(Is::ForClause);
  const NodeId first_collection = iterated(first);
  const Binder::Scope scope(names_);
  const ScopedValue outside_class(class_body_, nullptr);

  std::vector<Clause> clauses;
  for (const Node each : node.children()) {
    if (each.is(Is::IfClause)) clauses.push_back({.span = each.span(), .value = expression(each.child(0))});
    if (!each.is(Is::ForClause)) continue;
    clauses.push_back({.span = each.span(),
                       .target = target(each[Field::Left], Reach::Block),
                       .value = each == first ? first_collection : iterated(each)});
  }

  const Node body = node[Field::Body];
  const bool builds_map = body.is(Is::Pair);
  NodeId inner = builds_map ? build_.node(Kind::Collect, body.span(),
                                          {expression(body[Field::Key]), expression(body[Field::Value])})
                            : build_.node(Kind::Collect, body.span(), {expression(body)});
  for (std::size_t index = clauses.size(); index-- > 0;) {
    const Clause& clause = clauses[index];
    inner = clause.target == kNone
                ? build_.node(Kind::If, clause.span, {clause.value, inner, kNone})
                : build_.node(Kind::ForEach, clause.span, {clause.target, clause.value, inner, kNone});
  }
  return build_.flagged(build_.node(Kind::Comprehension, node.span(), {inner}),
                        builds_map ? ir::kBuildsMap : 0);
}

/// What a comprehension's `for` runs over.
NodeId Lowering::iterated(Node clause) {
  const auto mark = build_.mark();
  for (const Node each : clause.children()) {
    if (each.field() == Field::Right) build_.push(expression(each));
  }
  return build_.collect_unless_single(mark, Kind::List, clause.span());
}

/// The grammar binds `name := a if b else c` and `a if b else c as name` to one branch, not to the whole.
NodeId Lowering::conditional(Node node) {
  const Node then = node.child(0);
  const Node otherwise = node.child(2);
  const NodeId value =
      build_.node(Kind::Conditional, node.span(),
                  {expression(node.child(1)), expression(then.is(Is::Walrus) ? then[Field::Value] : then),
                   expression(otherwise.is(Is::As) ? otherwise.child(0) : otherwise)});
  const NodeId named = then.is(Is::Walrus) ? assign(node.span(), target(then[Field::Name]), value) : value;
  return otherwise.is(Is::As) ? enter(otherwise, named) : named;
}

NodeId Lowering::unary(Node node) {
  // A star that `mend` disguised as a sign. `item` has made the `Spread`.
  if (build_.source(node.span()).starts_with('*')) return expression(node[Field::Argument]);
  const Node operand = node[Field::Argument];
  if (operand.is(Is::Number) && node.has(Is::Minus))
    return build_.negative_number(node.span(), operand.span());
  return build_.unary(Operator::Arithmetic, node.span(), expression(operand));
}

NodeId Lowering::binary(Node node) {
  return lower_binary(
      build_, node, [](Node each) { return operator_of(each[Field::Operator]); },
      [&](Node operand) { return expression(operand); });
}

/// `type(value) in kinds` tests what `isinstance(value, kinds)` does.
NodeId Lowering::type_test(Node node) {
  const Node call = node.child(0);
  if (!call.is(Is::Call) || build_.source(call[Field::Function].span()) != "type") return kNone;
  const Node subject = call[Field::Arguments].only_child();
  std::vector<Operator> operators;
  Node kinds;
  for (const Node each : node.children_and_tokens()) {
    if (each.field() == Field::Operators) operators.push_back(operator_of(each));
    if (each.field() != Field::Operators) kinds = each;
  }
  const bool is_plain = subject.is(Is::Identifier) || subject.is(Is::Attribute);
  if (!is_plain || operators.size() != 1 || (operators[0] != Operator::In && operators[0] != Operator::NotIn))
    return kNone;
  const NodeId callee = build_.undeclared(call[Field::Function].span(), Symbol("isinstance"));
  const NodeId test = build_.node(Kind::Call, node.span(), {callee, expression(subject), expression(kinds)});
  return operators[0] == Operator::In ? test : build_.unary(Operator::Not, node.span(), test);
}

NodeId Lowering::comparison(Node node) {
  if (const NodeId test = type_test(node); test != kNone) return test;
  const auto mark = build_.mark();
  NodeId left = kNone;
  Operator op = Operator::Equal;
  for (const Node each : node.children_and_tokens()) {
    if (each.field() == Field::Operators) op = operator_of(each);
    if (each.field() == Field::Operators || each.is(Is::Error)) continue;

    NodeId right = expression(each);
    NodeId next = right;
    // An operand in the middle is compared twice, but evaluated once.
    if (left != kNone && each.span().end != node.span().end && !each.is(Is::Identifier) &&
        !each.is(Is::Number)) {
      next = names_.name_of(names_.hidden(names_.function()), each.span());
      right = build_.node(Kind::Assign, each.span(), {next, right});
    }
    if (left != kNone) build_.push(build_.binary(op, node.span(), left, right));
    left = next;
  }
  return build_.collect_chain(mark, Operator::And);
}

NodeId Lowering::yield(Node node) {
  if (names_.function() != 0) build_.function(names_.function()).is_generator = true;
  const NodeId value = optional_expression(node.child(0));
  const bool delegates = value != kNone && node.has(Is::From);
  return build_.node(Kind::Yield, node.span(),
                     {delegates ? build_.node(Kind::Spread, node.span(), {value}) : value});
}

std::string_view Lowering::last_name(Node node) const {
  if (node.is(Is::Call)) node = node[Field::Function];
  if (node.is(Is::Attribute)) node = node[Field::Attribute];
  return node.is(Is::Identifier) ? build_.source(node.span()) : "";
}

Operator Lowering::operator_of(Node token) {
  switch (token.kind()) {
    case Is::Plus: return Operator::Add;
    case Is::Slash: return Operator::Divide;
    case Is::Percent: return Operator::Modulo;
    case Is::Bar: return Operator::BitOr;
    case Is::And: return Operator::And;
    case Is::Or: return Operator::Or;
    case Is::Equal: return Operator::Equal;
    case Is::NotEqual: return Operator::NotEqual;
    case Is::Order: return Operator::Order;
    case Is::In: return Operator::In;
    case Is::NotIn: return Operator::NotIn;
    default: return Operator::Arithmetic;
  }
}

}  // namespace agentscan::parse::python
