#include <ranges>
#include <vector>

#include "agentscan/base/text.hpp"
#include "lowering.hpp"

namespace agentscan::parse::csharp {

NodeId Lowering::matches(Node pattern, NodeId subject) {
  const Builder::Level level(build_);
  const Span span = pattern.span();
  if (level.too_deep()) return build_.give_up(span);
  switch (pattern.kind()) {
    case Is::Wrapper: return matches(last(pattern), subject);
    case Is::NotPattern: return build_.unary(Operator::Not, span, matches(last(pattern), subject));
    case Is::OrPattern:
    case Is::AndPattern:
      return build_.binary(pattern.is(Is::OrPattern) ? Operator::Or : Operator::And, span,
                           matches(first(pattern), subject), matches(last(pattern), subject));
    case Is::TypePattern: return build_.unknown(span);
    case Is::BindingPattern: {
      const Node declared = pattern[Field::Type];
      const NodeId bound =
          assignment(local(pattern[Field::Name], type(declared)), converted(span, subject, declared));
      const NodeId members = matches_members(pattern.find(Is::FieldsPattern), subject);
      const NodeId holds =
          declared ? build_.binary(Operator::And, span, members, build_.unknown(span)) : members;
      return build_.node(Kind::Sequence, span, {bound, holds});
    }
    default:
      return source(pattern) == "_" ? constant(Kind::True, span)
                                    : build_.binary(Operator::Equal, span, subject, expression(pattern));
  }
}

/// The grammar reads `x is not null && y` as `x is not (null && y)`.
NodeId Lowering::matches_first(Node pattern, NodeId subject) {
  bool is_negated = false;
  Node constant = pattern;
  for (; constant.is(Is::Wrapper) || constant.is(Is::NotPattern); constant = last(constant))
    if (constant.is(Is::NotPattern)) is_negated = !is_negated;
  std::vector<std::pair<Operator, Node>> rest;
  for (; constant.is(Is::Binary); constant = first(constant)) {
    const std::string_view after = trim(source(constant).substr(source(first(constant)).size()));
    if (!after.starts_with("&&") && !after.starts_with("||")) break;
    rest.emplace_back(after.starts_with("&&") ? Operator::And : Operator::Or, last(constant));
  }
  if (rest.empty()) return matches(pattern, subject);
  NodeId test = matches(constant, subject);
  if (is_negated) test = build_.unary(Operator::Not, pattern.span(), test);
  for (const auto& [link, operand] : std::views::reverse(rest))
    test = build_.binary(link, pattern.span(), test, expression(operand));
  return test;
}

NodeId Lowering::matches_members(Node pattern, NodeId subject) {
  const auto mark = build_.mark();
  build_.push(is_null(subject, false));
  for (const Node part : pattern.children()) {
    const NodeId member = first(part).is(Is::Identifier)
                              ? build_.member(part.span(), subject, symbol(first(part)))
                              : build_.unknown(part.span());
    build_.push(matches(last(part), member));
  }
  return build_.collect_chain(mark, Operator::And);
}

NodeId Lowering::condition_of(Node arm, NodeId subject) {
  const NodeId condition = matches(first(arm), subject);
  const Node guard = arm.find(Is::Guard);
  return guard ? build_.binary(Operator::And, arm.span(), condition, expression(last(guard))) : condition;
}

void Lowering::push_sections(Node node) {
  const Binder::Scope scope(binder_);
  const NodeId subject = kept(expression(node[Field::Value]));
  push_switch(node.span(), [&] {
    for (const Node section : node[Field::Body].children()) {
      const NodeId condition = first(section).is(Is::Default) ? kNone : condition_of(section, subject);
      const auto mark = build_.mark();
      for (const Node part : section.children()) {
        if (part != first(section) && !part.is(Is::Guard)) statement(part);
      }
      const NodeId body = build_.collect(mark, Kind::Block, section.span());
      push_case(section.span(), condition, body);
    }
  });
}

void Lowering::push_arms(Node node, Destination destination) {
  const NodeId subject = kept(expression(first(node)));
  const auto mark = build_.mark();
  for (const Node arm : node.children()) {
    if (!arm.is(Is::Case)) continue;
    const Binder::Scope scope(binder_);
    build_.push(condition_of(arm, subject));
    build_.push(block(arm.span(), [&] { deliver(expression(last(arm)), destination); }));
  }
  build_.push(build_.node(Kind::Throw, node.span(), {kNone}));
  build_.push(build_.collect_branches(mark, node.span()));
}

}  // namespace agentscan::parse::csharp
