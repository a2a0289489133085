#include "javascript/lowering.hpp"

namespace agentscan::parse::javascript {

using ir::Kind;

NodeId Lowering::assignment(Node node) {
  // TypeScript's grammar reads `using x = value` as an assignment.
  const NodeId place = target(node[Field::Left], node.has(Is::Using) ? Declares(Reach::Block) : Declares());
  const NodeId value = expression(node[Field::Right]);
  if (node.is(Is::AugmentedAssignment)) return build_.update(operator_of(node), node.span(), place, value);
  return assign(node.span(), place, value, node);
}

NodeId Lowering::target(Node node, Declares declares) {
  const Builder::Level level(build_);
  const Span span = node.span();
  if (level.too_deep()) return build_.give_up(span);
  switch (node.kind()) {
    case Is::Identifier: return declares ? names_.target(span, *declares) : names_.written(name(span));
    // `module.exports` may yet become a `Name`.
    case Is::Member: return names_.written(member(node));
    case Is::Subscript: return expression(node);
    case Is::Transparent:
    case Is::As: return target(node.child(0), declares);
    case Is::TypeAssertion: return target(node.child(1), declares);
    case Is::Array: return array_target(node, declares);
    case Is::Object: return object_target(node, declares);
    case Is::Default: {
      const NodeId place = target(node[Field::Left], declares);
      const NodeId fallback = expression(node[Field::Right]);
      build_.describe(fallback, build_.text_of(place));
      return build_.node(Kind::Default, span, {place, fallback});
    }
    default: return build_.unknown(span);
  }
}

NodeId Lowering::array_target(Node node, Declares declares) {
  const auto mark = build_.mark();
  std::uint32_t at = node.span().begin;
  for (const Node each : node.children()) {
    holes({at, each.span().begin}, at != node.span().begin);
    build_.push(each.is(Is::Spread)
                    ? build_.node(Kind::Spread, each.span(), {target(each.child(0), declares)})
                    : target(each, declares));
    at = each.span().end;
  }
  return build_.collect(mark, Kind::List, node.span());
}

/// Pushes an `Unknown` for each item that `[, a, , b]` leaves out in this gap between items.
void Lowering::holes(Span gap, bool follows_item) {
  std::string_view rest = build_.source(gap);
  bool is_separator = follows_item;
  for (std::size_t at = rest.find_first_of(",/"); at != std::string_view::npos;
       at = rest.find_first_of(",/")) {
    rest.remove_prefix(at);
    if (rest[0] == ',') {
      if (!is_separator) build_.push(build_.unknown(gap));
      is_separator = false;
      rest.remove_prefix(1);
    } else {
      const std::string_view comment_end = rest.starts_with("/*") ? "*/" : "\n";
      const std::size_t end = rest.find(comment_end, 2);
      rest.remove_prefix(end == std::string_view::npos ? rest.size() : end + comment_end.size());
    }
  }
}

NodeId Lowering::object_target(Node node, Declares declares) {
  const auto mark = build_.mark();
  for (const Node each : node.children()) {
    if (each.is(Is::Spread)) {
      build_.push(build_.node(Kind::Spread, each.span(), {target(each.child(0), declares)}));
    } else if (each.is(Is::Pair)) {
      build_.push(build_.node(Kind::Entry, each.span(),
                              {key(each[Field::Key]), target(each[Field::Value], declares)}));
    } else {
      const Node word = each.is(Is::Default) ? each[Field::Left] : each;
      build_.push(build_.node(Kind::Entry, each.span(), {key(word), target(each, declares)}));
    }
  }
  return build_.collect(mark, Kind::Map, node.span());
}

/// A function or class takes its doc from the comment before `documented`.
NodeId Lowering::assign(Span span, NodeId target, NodeId value, Node documented) {
  if (build_[value].kind == Kind::Function || build_[value].kind == Kind::Class) {
    build_.describe(value, build_.text_of(target), documented ? doc_before(documented) : Symbol());
  }
  return build_.node(Kind::Assign, span, {target, value});
}

}  // namespace agentscan::parse::javascript
