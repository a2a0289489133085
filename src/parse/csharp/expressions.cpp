#include "agentscan/base/text.hpp"
#include "lowering.hpp"

namespace agentscan::parse::csharp {

std::optional<NodeId> Lowering::own_expression(Node node) {
  const Span span = node.span();
  switch (node.kind()) {
    case Is::Identifier:
      if (binder_.function() != outputs_owner_ || !outputs_.contains(source(node))) return std::nullopt;
      return build_.member(span, name(node), Symbol(kOutput));
    case Is::Member: return property(node);
    case Is::Binary: return search_test(node);
    case Is::Quoted: return source(node).starts_with('@') ? std::optional(verbatim(node)) : std::nullopt;
    case Is::Lambda:
      return function_value(node, {.parameters = node[Field::Parameters],
                                   .result = node[Field::Type],
                                   .body = either(node[Field::Body], node.find(Is::Block)),
                                   .annotations = attributes_of(node)});
    case Is::List: {
      const Node wanted = wanted_type();
      return first(wanted)[Field::Name] && wanted.is(Is::Struct) ? named_tuple(node, wanted)
                                                                 : items(node, wanted);
    }
    case Is::Clause: return changed_copy(node);
    case Is::Call: return invocation(node);
    case Is::New: return creation(node);
    case Is::ArrayNew: return items(node.find(Is::Initializer), node[Field::Type]);
    case Is::Initializer: return collection(node, wanted_type());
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
      build_.push(matches_first(node[Field::Pattern], kept(expression(first(node)))));
      return build_.collect_unless_single(mark, Kind::Sequence, span);
    }
    case Is::SwitchValue:
      return value_of(span, [&](Destination destination) { push_arms(node, destination); });
    default: return std::nullopt;
  }
}

/// Properties that do what a call does in other languages.
std::optional<NodeId> Lowering::property(Node node) {
  const std::string_view member = source(last(node));
  const Node object = first(node);
  if (object == last(node)) return std::nullopt;
  if (member == "Result" && object.is(Is::Call) && source(object[Field::Function]).ends_with("Async"))
    return expression(object);
  if (member == "Keys") return call_built_in(node.span(), "(keys)", {expression(object)});
  if (member == "Values") return call_built_in(node.span(), "(values)", {expression(object)});
  if (member == "Empty" && to_lower(source(object).substr(0, sizeof("string"))) == "string")
    return build_.text(node.span(), Symbol(""));
  // Like a project's own enums, these stand for their names.
  if (source(object) == "FileMode" || source(object) == "HttpMethod")
    return build_.text(node.span(), symbol(last(node)));
  // AutoGen's source generator describes a method `X` in a property `XFunctionContract`.
  constexpr std::string_view kContract = "FunctionContract";
  if (member.size() > kContract.size() && member.ends_with(kContract))
    return build_.member(node.span(), expression(object),
                         Symbol(member.substr(0, member.size() - kContract.size())));
  return std::nullopt;
}

/// `text.IndexOf(part) >= 0` asks whether the result is -1.
std::optional<NodeId> Lowering::search_test(Node node) {
  const Node left = node[Field::Left];
  const Node right = node[Field::Right];
  if (!left.is(Is::Call) || !contains(source(last(left[Field::Function])), "IndexOf")) return std::nullopt;
  const std::string_view sign = between(left, right);
  const bool is_missing = sign == "<" && source(right) == "0";
  const bool is_found = (sign == ">=" && source(right) == "0") || (sign == ">" && source(right) == "-1");
  if (!is_missing && !is_found) return std::nullopt;
  return build_.binary(is_missing ? Operator::Equal : Operator::NotEqual, node.span(), expression(left),
                       build_.node_with_text(Kind::Number, right.span(), Symbol("-1")));
}

/// In `@"..."` a quote is written twice, and nothing else is an escape.
NodeId Lowering::verbatim(Node node) {
  std::string_view written = source(node);
  written.remove_prefix(std::min<std::size_t>(2, written.size()));
  written = written.substr(0, written.rfind('"'));
  std::string text;
  for (std::size_t at = 0; at < written.size(); at += written[at] == '"' ? 2U : 1U) text += written[at];
  return build_.text(node.span(), build_.keep(text));
}

}  // namespace agentscan::parse::csharp
