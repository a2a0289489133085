#include "lowering.hpp"
#include "words.hpp"

namespace agentscan::parse::rust {

std::optional<NodeId> Lowering::own_expression(Node node) {
  const Span span = node.span();
  switch (node.kind()) {
    case Is::Identifier: return identifier(node);
    case Is::Path: return path(node);
    case Is::Call: return invocation(node);
    case Is::Macro: return token_macro(span, first(node), last(node));
    case Is::Question: return unwrapped(span, expression(first(node)), Kind::Return);
    case Is::New: return structure(node);
    case Is::Index:
      if (!last(node).is(Is::Range)) return std::nullopt;
      return build_.node(
          Kind::Slice, span,
          {expression(first(node)),
           source(last(node)).starts_with("..") ? kNone : expression(first(last(node))), kNone});
    case Is::IsPattern: {
      const auto mark = build_.mark();

      const NodeId subject = kept(expression(node[Field::Value]));
      binder_.open_until_end();
      build_.push(matches(node[Field::Pattern], subject));
      return build_.collect_unless_single(mark, Kind::Sequence, span);
    }
    case Is::AndPattern: {
      const auto mark = build_.mark();
      for (const Node part : node.children()) build_.push(expression(part));
      return build_.collect_chain(mark, Operator::And);
    }
    // Its `return` and `?` leave only the block.
    case Is::Defer:
      if (source(node).starts_with("async"))
        return call(span, function_value(node, {.body = last(node)}), {});
      [[fallthrough]];
    case Is::Block:
    case Is::If:
    case Is::Loop:
    case Is::Switch: return value_of(span, [&](Destination destination) { deliver_node(node, destination); });
    case Is::Return:
    case Is::Break:
    case Is::Continue:
    case Is::While:
    case Is::ForEach: return block(span, [&] { statement(node); });
    default: return std::nullopt;
  }
}

NodeId Lowering::identifier(Node node) {
  const std::string_view word = source(node);
  if (word == "None") return constant(Kind::Null, node.span());
  if (word == "crate" || word == "super") return import(node.span(), word);
  return word == "Self" && own_type_ ? binder_.use(node.span(), symbol(own_type_)) : name(node);
}

NodeId Lowering::path(Node node) {
  const Span span = node.span();
  const Node start = node[Field::Path];
  const Node end = node[Field::Name];
  if (!start) return import(span, source(end));
  if (source(end) == "ParentDir") return build_.text(span, Symbol(".."));
  return build_.member(span, source(start) == "self" ? import(span, "self") : expression(start), symbol(end));
}

bool Lowering::is_variant(Node path) const {
  const Node start = path.is(Is::Path) ? path[Field::Path] : Node();
  return is_capitalised(source(start.is(Is::Path) ? last(start) : start));
}

NodeId Lowering::invocation(Node node) {
  const Span span = node.span();
  const Node written = node[Field::Function];
  const Node callee = written.is(Is::Generic) ? first(written) : written;
  const Node arguments = node[Field::Arguments];
  const std::string_view word = source(callee.is(Is::Path) ? last(callee) : callee);
  if (build_.source({written.span().end, span.end}).starts_with('!')) return macro_call(node, word);
  if (word == "Ok" || word == "Some")
    return build_.unary(Operator::Present, span, expression(first(arguments)));
  if (word == "Err")
    return build_.node(Kind::Sequence, span, {expression(first(arguments)), constant(Kind::Null, span)});
  if (callee.is(Is::Path) && source(callee).ends_with("Uuid::parse_str"))
    return parsed_number(span, expression(first(arguments)));
  if (const std::optional<NodeId> own = callee.is(Is::Member) ? method_call(node) : std::nullopt) return *own;
  const Node given = written.is(Is::Generic) ? first(last(written)) : Node();
  if (given && !first(arguments) && contains(source(callee), "schema")) return expression(given);
  const NodeId result = call(span, expression(callee), arguments);
  // A function that is told a type, and is named for decoding, gives a value of that type.
  const std::string_view name = source(callee.is(Is::Identifier) ? callee : last(callee));
  const bool decodes = is_one_of(name.substr(0, name.find('_')), "from parse decode deserialize extract");
  const NodeId decoded = decodes ? type(given) : kNone;
  return decoded == kNone ? result
                          : build_.flagged(build_.node(Kind::Cast, span, {result, decoded}), ir::kDecodes);
}

NodeId Lowering::unwrapped(Span span, NodeId value, Kind exit) {
  const auto mark = build_.mark();
  const NodeId held = kept(value);
  const NodeId leave = build_.node(exit, span, {constant(Kind::Null, span)});
  build_.push(build_.node(Kind::If, span, {is_null(held), leave, kNone}));
  build_.push(build_.unary(Operator::Present, span, held));
  return build_.collect(mark, Kind::Sequence, span);
}

NodeId Lowering::structure(Node node) {
  if (is_variant(node[Field::Name])) {
    const auto mark = build_.mark();
    for (const Node field : node[Field::Body].children()) {
      const Node key = field.is(Is::Entry) ? field[Field::Member] : last(field);
      build_.push(build_.node(Kind::Entry, field.span(),
                              {build_.text(key.span(), symbol(key)), expression(last(field))}));
    }
    return build_.flagged(build_.collect(mark, Kind::Map, node.span()), ir::kRecord);
  }
  return build_.flagged(
      call(node.span(), expression(node[Field::Name]), {},
           [&] {
             for (const Node field : node[Field::Body].children()) {
               const NodeId value = expression(last(field));
               if (!field.is(Is::Spread)) {
                 build_.push(named(field.span(),
                                   symbol(field.is(Is::Entry) ? field[Field::Member] : last(field)), value));
               } else if (!source(field).ends_with("default()")) {
                 build_.push(build_.node(Kind::SpreadNamed, field.span(), {value}));
               }
             }
           }),
      ir::kNew);
}

}  // namespace agentscan::parse::rust
