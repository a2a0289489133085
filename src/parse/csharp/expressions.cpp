#include "lower/scoped_value.hpp"
#include "lowering.hpp"

namespace agentscan::parse::csharp {

std::optional<NodeId> Lowering::own_expression(Node node) {
  const Span span = node.span();
  switch (node.kind()) {
    case Is::Call: return invocation(node);
    case Is::New: return creation(node);
    case Is::ArrayNew: return list_of(node.find(Is::Initializer));
    case Is::Initializer: return collection(node);
    case Is::Struct: return anonymous_object(node);
    case Is::Question: {
      const NodeId object = expression(first(node));
      const Node step = last(last(node));
      if (last(node).is(Is::Entry)) return build_.node(Kind::Index, span, {object, expression(step)});
      return build_.member(span, object, symbol(step.is(Is::Generic) ? first(step) : step));
    }
    case Is::Index: {
      const Node key = last(last(last(node)));
      if (!key.is(Is::Range)) return std::nullopt;
      const NodeId from = source(key).starts_with("..") ? kNone : expression(first(key));
      return build_.node(Kind::Slice, span, {expression(first(node)), from, kNone});
    }
    case Is::BindingPattern: return local(either(node[Field::Name], last(node)), type(node[Field::Type]));
    case Is::IsPattern: {
      const auto mark = build_.mark();
      build_.push(matches(node[Field::Pattern], kept(expression(first(node)))));
      return build_.collect_unless_single(mark, Kind::Sequence, span);
    }
    case Is::SwitchValue:
      return value_of(span, [&](Destination destination) { push_arms(node, destination); });
    default: return std::nullopt;
  }
}

NodeId Lowering::invocation(Node node) {
  const Span span = node.span();
  const Node callee = node[Field::Function];
  const Node arguments = node[Field::Arguments];
  if (source(callee) == "nameof") {
    const Node written = last(first(arguments));
    return build_.text(span, symbol(written.is(Is::Member) ? last(written) : written));
  }
  const ScopedValue expected(expected_type_, Node());
  const Node generic = callee.is(Is::Generic) ? callee : last(callee);
  const NodeId made = call(span, expression(callee), arguments, [&] {
    const NodeId given = generic.is(Is::Generic) ? type(first(last(generic))) : kNone;
    if (given != kNone) build_.push(named(span, Symbol("T"), given));
  });
  const Node written = last(arguments);
  if (!source(written).starts_with("out ")) return made;
  // `TryGet(key, out var value)` is taken to give the value both ways.
  return assignment(target(last(written)), made);
}

NodeId Lowering::creation(Node node) {
  const Node of_type =
      either(node[Field::Type], expected_type_.is(Is::Wrapper) ? last(expected_type_) : expected_type_);
  const ScopedValue expected(expected_type_, Node());
  const Node initializer = node.find(Is::Initializer);
  const bool sets_members =
      first(initializer).is(Is::Assignment) && first(first(initializer)).is(Is::Identifier);
  if (first(initializer) && !sets_members) return collection(initializer);
  const auto push_members = [&](bool as_entries) {
    for (const Node member : initializer.children()) {
      const NodeId value = expression(member[Field::Right]);
      const Symbol key = symbol(member[Field::Left]);
      build_.push(as_entries
                      ? build_.node(Kind::Entry, member.span(), {build_.text(member.span(), key), value})
                      : named(member.span(), key, value));
    }
  };
  if (!of_type && sets_members) {
    const auto mark = build_.mark();
    push_members(true);
    return build_.flagged(build_.collect(mark, Kind::Map, node.span()), ir::kRecord);
  }
  return build_.flagged(
      call(node.span(), expression(of_type), node.find(Is::Arguments), [&] { push_members(false); }),
      ir::kNew);
}

NodeId Lowering::collection(Node initializer) {
  const Node sample = first(initializer);
  if (!sample.is(Is::Assignment) && !(sample.is(Is::Initializer) && sample.child(1) && !sample.child(2)))
    return list_of(initializer);
  const auto mark = build_.mark();
  for (const Node entry : initializer.children()) {
    const Node key = first(entry);
    NodeId lowered = kNone;
    if (entry.is(Is::Assignment) && key.is(Is::Identifier)) lowered = build_.text(key.span(), symbol(key));
    if (lowered == kNone) lowered = expression(entry.is(Is::Assignment) ? last(key) : key);
    build_.push(build_.node(Kind::Entry, entry.span(), {lowered, expression(last(entry))}));
  }
  return build_.collect(mark, Kind::Map, initializer.span());
}

NodeId Lowering::anonymous_object(Node node) {
  const auto mark = build_.mark();
  Node key;
  for (const Node part : node.children()) {
    const std::string_view after =
        build_.source({part.span().end, std::min(part.span().end + 3, node.span().end)});
    if (!key && part.is(Is::Identifier) &&
        after.substr(std::min(after.find_first_not_of(' '), after.size())).starts_with('=')) {
      key = part;
      continue;
    }
    const Node written = either(std::exchange(key, {}), part.is(Is::Member) ? last(part) : part);
    build_.push(build_.node(Kind::Entry, part.span(),
                            {build_.text(written.span(), symbol(written)), expression(part)}));
  }
  return build_.flagged(build_.collect(mark, Kind::Map, node.span()), ir::kRecord);
}

}  // namespace agentscan::parse::csharp
