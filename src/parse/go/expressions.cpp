#include "lowering.hpp"

namespace agentscan::parse::go {

namespace {

bool is_number(std::string_view type) {
  type = type.substr(0, type.find_first_of("1368"));
  return type == "int" || type == "uint" || type == "float";
}

}  // namespace

std::optional<NodeId> Lowering::own_expression(Node node) {
  const Span span = node.span();
  switch (node.kind()) {
    case Is::Tuple: return results(node);
    case Is::New: return literal(span, node[Field::Type], node[Field::Body]);
    case Is::Slice:
      return build_.node(Kind::Slice, span,
                         {expression(node[Field::Operand]), optional_expression(node[Field::Start]),
                          optional_expression(node[Field::End])});
    case Is::Member: return standard_constant(node);
    case Is::Cast: return narrowed(span, expression(node[Field::Operand]), node[Field::Type]);
    case Is::Lambda: return function_value(node, signature_of(node));
    case Is::Call: {
      const std::string_view callee = source(node[Field::Function]);
      const Node arguments = node[Field::Arguments];
      if (callee == "make" || callee == "new") return zero_value(span, first(arguments));
      if (callee != "append") return standard_call(node);
      // What is appended in a branch must stay apart from what was there.
      const auto mark = build_.mark();
      for (const Node item : arguments.children())
        build_.push(item == first(arguments) ? build_.node(Kind::Spread, item.span(), {expression(item)})
                                             : expression(item));
      return build_.collect(mark, Kind::List, span);
    }
    default: return std::nullopt;
  }
}

NodeId Lowering::results(Node list) {
  return list.only_child() ? expression(list.only_child()) : build_.flagged(list_of(list), ir::kResults);
}

NodeId Lowering::narrowed(Span span, NodeId value, Node to) {
  const bool is_named = to.is(Is::Identifier) || to.is(Is::Member) || to.is(Is::Reference);
  return is_named ? converted(span, value, to) : value;
}

NodeId Lowering::type(Node node) {
  if (node.is(Is::Parameters)) return type(first(node)[Field::Type]);
  if (node.is(Is::Struct)) return structure(node, {});
  if (node.is(Is::Interface)) return build_.undeclared(node.span(), Symbol("any"));
  if (!node.is(Is::MapType)) return braces::Lowering::type(node);
  const Builder::Level level(build_);
  const NodeId element = level.too_deep() ? kNone : type(node[Field::Value]);
  return build_.node(Kind::Index, node.span(),
                     {build_.undeclared(node.span(), Symbol("Mapping")),
                      element == kNone ? build_.unknown(node.span()) : element});
}

NodeId Lowering::zero_value(Span span, Node of_type) {
  if (of_type.is(Is::ArrayType)) return build_.node(Kind::List, span);
  if (of_type.is(Is::MapType)) return build_.node(Kind::Map, span);
  const std::string_view written = source(of_type);
  if (written == "string") return build_.text(span, {});
  if (written == "bool") return constant(Kind::False, span);
  if (written == "error" || of_type.is(Is::Reference)) return constant(Kind::Null, span);
  // It may be anything, and JSON may be decoded into it.
  if (written == "any" || of_type.is(Is::Interface) || type_parameters_.contains(written))
    return build_.node(Kind::Conditional, span,
                       {build_.unknown(span), build_.node(Kind::Map, span), build_.unknown(span)});
  const bool is_built_in = of_type.is(Is::Identifier) && is_number(written);
  const NodeId named_type = is_built_in ? kNone : type(of_type);
  return named_type == kNone ? build_.unknown(span) : build_.flagged(call(span, named_type, {}), ir::kNew);
}

NodeId Lowering::literal(Span span, Node of_type, Node body) {
  const Builder::Level level(build_);
  if (level.too_deep()) return build_.give_up(span);
  if (of_type.is(Is::Reference)) of_type = last(of_type);
  const bool is_list = of_type.is(Is::ArrayType);
  const bool is_map = of_type.is(Is::MapType) ||
                      (!is_list && last(first(first(body))).is(Is::String) && first(body).is(Is::Entry));
  const Node inner_type =
      is_list ? either(of_type[Field::Element], of_type[Field::Value]) : of_type[Field::Value];
  const auto value_in = [&](Node element) {
    return first(element).is(Is::Initializer) ? literal(element.span(), inner_type, first(element))
                                              : expression(element);
  };
  const NodeId named_type =
      is_list || is_map ? kNone : type(of_type.is(Is::Generic) ? first(of_type) : of_type);
  const auto mark = build_.mark();
  if (!is_list && !is_map) build_.push(named_type == kNone ? build_.unknown(span) : named_type);
  for (const Node element : body.children()) {
    if (!element.is(Is::Entry) || is_list) {
      build_.push(value_in(element.is(Is::Entry) ? last(element) : element));
      continue;
    }
    const NodeId value = value_in(last(element));
    build_.push(is_map ? build_.node(Kind::Entry, element.span(), {value_in(first(element)), value})
                       : named(element.span(), symbol(first(element)), value));
  }
  if (is_list || is_map) return build_.collect(mark, is_list ? Kind::List : Kind::Map, span);
  return build_.flagged(build_.collect(mark, Kind::Call, span), ir::kNew);
}

}  // namespace agentscan::parse::go
