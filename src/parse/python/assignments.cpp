#include "python/lowering.hpp"

namespace agentscan::parse::python {

using ir::Kind;

NodeId Lowering::assignment(Node node) {
  if (node[Field::Type]) annotate(node);
  if (!node[Field::Right]) return build_.unknown(node.span());
  const NodeId value = expression(node[Field::Right]);
  return assign(node.span(), target(node[Field::Left]), value);
}

void Lowering::annotate(Node node) {
  const Node left = node[Field::Left];
  if (left.is(Is::Identifier)) {
    const NodeId declared = type(node[Field::Type]);
    names_.set_type(names_.declare(build_.symbol(left.span()), Reach::Function), declared);
  } else if (left.is(Is::Attribute) && method_.owner != nullptr &&
             method_.receiver == build_.source(left[Field::Object].span())) {
    const NodeId declared = type(node[Field::Type]);
    ir::Field& attribute = field(*method_.owner, left[Field::Attribute]);
    if (attribute.type == kNone) attribute.type = declared;
  }
}

NodeId Lowering::augmented_assignment(Node node) {
  const NodeId changed = target(node[Field::Left]);
  const NodeId value = expression(node[Field::Right]);
  return build_.update(operator_of(node[Field::Operator]), node.span(), changed, value);
}

/// `value as name` in a `with` statement.
NodeId Lowering::enter(Node node, NodeId value) {
  return assign(node.span(), target(node[Field::Alias].child(0)),
                build_.node(Kind::Enter, build_[value].span, {value}));
}

NodeId Lowering::target(Node node, Reach reach) {
  const Builder::Level level(build_);
  if (level.too_deep()) return build_.give_up(node.span());
  switch (node.kind()) {
    case Is::Identifier: return names_.target(node.span(), reach);
    case Is::Parenthesized: return target(node.child(0), reach);
    case Is::TuplePattern:
    case Is::List: break;
    case Is::Attribute:
    case Is::Subscript: {
      const NodeId place = expression(node);
      // Assigning to a slice writes somewhere in the list.
      if (build_[place].kind != Kind::Slice) return place;
      return build_.node(Kind::Index, node.span(), {build_.child(place, 0), build_.unknown(node.span())});
    }
    default: return build_.unknown(node.span());
  }

  if (const Node only = node.only_child(); only && node.is(Is::TuplePattern)) {
    const bool has_comma =
        build_.source({only.span().end, node.span().end}).find(',') != std::string_view::npos;
    if (!has_comma) return target(only, reach);
  }
  const auto mark = build_.mark();
  for (const Node each : node.children()) {
    build_.push(each.is(Is::ListSplat)
                    ? build_.node(Kind::Spread, each.span(), {target(each.child(0), reach)})
                    : target(each, reach));
  }
  return build_.collect(mark, Kind::List, node.span());
}

NodeId Lowering::assign(Span span, NodeId target, NodeId value) {
  build_.describe(value, build_.text_of(target));
  return build_.node(Kind::Assign, span, {target, value});
}

}  // namespace agentscan::parse::python
