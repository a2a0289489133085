#include <utility>

#include "javascript/lowering.hpp"
#include "lower/scoped_value.hpp"

namespace agentscan::parse::javascript {

using ir::Kind;

NodeId Lowering::type(Node node) {
  const Builder::Level level(build_);
  const Span span = node.span();
  if (level.too_deep()) return build_.give_up(span);
  const ScopedValue inside(in_type_, true);
  switch (node.kind()) {
    case Is::TransparentType: return type(node.child(0));
    case Is::PrimitiveType: return build_.undeclared(span, build_.symbol(span));
    case Is::TypeName:
    case Is::NestedTypeName: return type_name(node);
    case Is::GenericType:
      return with_arguments(span, type_name(node[Field::Name]), node[Field::TypeArguments]);
    case Is::ArrayType: return build_.node(Kind::List, span, {type(node.child(0))});
    case Is::TupleType: return tuple_type(node);
    case Is::UnionType: return union_type(node);
    case Is::LiteralType:
    case Is::TypeQuery: return expression(node.child(0));
    // `import("x").Name`
    case Is::Member:
    case Is::Call: return expression(node);
    case Is::ObjectType: {
      const ir::ClassId id =
          build_.add_class({.name_span = first_token(node), .kind = ir::ClassKind::Interface});
      interface_members(node, id);
      return build_.node_with_ref(Kind::Class, span, id);
    }
    default: return build_.unknown(span);
  }
}

/// `A` or `a.b.C`.
NodeId Lowering::type_name(Node node) {
  const Builder::Level level(build_);
  if (level.too_deep()) return build_.give_up(node.span());
  if (!node.child(1)) return names_.use(node.span(), build_.symbol(node.span()), Meaning::Type);
  return build_.member(node.span(), type_name(node.child(0)), build_.symbol(node.child(1).span()));
}

NodeId Lowering::with_arguments(Span span, NodeId generic, Node arguments) {
  if (!arguments) return generic;
  const auto mark = build_.mark();
  for (const Node each : arguments.children()) build_.push(type(each));
  return build_.node(Kind::Index, span,
                     {generic, build_.collect_unless_single(mark, Kind::List, arguments.span())});
}

NodeId Lowering::union_type(Node node) {
  std::vector<Node> later;
  // A union that starts with `|` has one child.
  for (; node.is(Is::UnionType); node = node.child(0)) {
    if (node.child(1)) later.push_back(node.child(1));
  }
  const auto mark = build_.mark();
  build_.push(type(node));
  for (; !later.empty(); later.pop_back()) build_.push(type(later.back()));
  return build_.collect_chain(mark, ir::Operator::BitOr);
}

NodeId Lowering::tuple_type(Node node) {
  const auto mark = build_.mark();
  for (const Node each : node.children())
    build_.push(type(each.is(Is::Parameter) ? each[Field::Type] : each));
  return build_.collect(mark, Kind::List, node.span());
}

void Lowering::interface_members(Node node, ir::ClassId id) {
  ir::Class& declared = build_.type(id);
  for (const Node each : node.children()) {
    if (each.is(Is::FieldDefinition)) {
      const Node word = each[Field::Name];
      declared.fields.push_back(
          {.name = key_name(word), .name_span = word.span(), .type = optional_type(each[Field::Type])});
    } else if (each.is(Is::MethodSignature)) {
      ir::Function header = method_header(each);
      header.owner = id;
      header.is_abstract = true;
      declared.methods.push_back(function(each, std::move(header)));
    }
  }
}

}  // namespace agentscan::parse::javascript
