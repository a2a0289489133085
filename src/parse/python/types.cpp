#include <cctype>

#include "python/lowering.hpp"

namespace agentscan::parse::python {
namespace {

using ir::Kind;

bool is_word_byte(char byte) {
  const auto value = static_cast<unsigned char>(byte);
  return std::isalnum(value) != 0 || byte == '_' || value >= 0x80;
}

Node unwrap(Node node) {
  while (node.is(Is::Type) || node.is(Is::Parenthesized)) node = node.child(0);
  return node;
}

bool is_union(Node node) { return node.is(Is::UnionType) || (node.is(Is::Binary) && node.has(Is::Bar)); }

}  // namespace

NodeId Lowering::type(Node node) {
  const Builder::Level level(build_);
  if (level.too_deep()) return build_.give_up(node.span());
  node = unwrap(node);
  if (is_union(node)) return union_type(node);
  switch (node.kind()) {
    case Is::Identifier: return type_name(node.span());
    case Is::String: return quoted_type(node);
    case Is::GenericType: return generic_type(node, node.child(0), node.child(1));
    case Is::Subscript: return generic_type(node, node.child(0), node);
    case Is::MemberType:
      return build_.member(node.span(), type(node.child(0)), build_.symbol(node.child(1).span()));
    case Is::List: {
      const auto mark = build_.mark();
      for (const Node each : node.children()) build_.push(type(each));
      return build_.collect(mark, Kind::List, node.span());
    }
    default: return expression(node);
  }
}

NodeId Lowering::generic_type(Node node, Node head, Node arguments) {
  const NodeId generic = type(head);
  const std::string_view word = last_name(head);
  // The strings in `Literal[...]`, and all but the first argument of `Annotated[...]`, are values.
  bool takes_type = word != "Literal";
  const auto mark = build_.mark();
  for (const Node each : arguments.children()) {
    if (each == head) continue;
    build_.push(takes_type ? type(each) : expression(each));
    if (word == "Annotated") takes_type = false;
  }
  return build_.node(Kind::Index, node.span(),
                     {generic, build_.collect_unless_single(mark, Kind::List, node.span())});
}

NodeId Lowering::union_type(Node node) {
  const auto mark = build_.mark();
  for (std::vector<Node> pending{node}; !pending.empty();) {
    const Node each = unwrap(pending.back());
    pending.pop_back();
    if (is_union(each)) {
      pending.push_back(each.child(1));
      pending.push_back(each.child(0));
    } else {
      build_.push(type(each));
    }
  }
  return build_.collect_chain(mark, ir::Operator::BitOr);
}

/// In a class body, only a nested class counts: `list: list[str] = []` must not hide the built-in type.
NodeId Lowering::type_name(Span span) {
  const Symbol word = build_.symbol(span);
  if (class_body_ == nullptr) return names_.use(span, word);
  const auto index = class_body_->fields.find(word);
  NodeId value =
      index == class_body_->fields.end() ? kNone : build_.type(class_body_->id).fields[index->second].value;
  if (value != kNone && build_[value].kind == Kind::Assign) value = build_.child(value, 1);
  return value != kNone && build_[value].kind == Kind::Class ? name(span) : names_.use(span, word);
}

/// A forward reference such as `"list[tools.Shell] | None"`. Anything harder is `Unknown`, since as `Text`
/// it would pass for a literal type.
NodeId Lowering::quoted_type(Node node) {
  const std::string_view source = build_.source(node.span());
  if (source.size() < 2 || (source[0] != '"' && source[0] != '\'')) return build_.unknown(node.span());
  Span rest{node.span().begin + 1, node.span().end - 1};
  const NodeId result = quoted_union(rest);
  return rest.begin == rest.end ? result : build_.unknown(node.span());
}

NodeId Lowering::quoted_union(Span& rest) {
  const Builder::Level level(build_);
  if (level.too_deep()) return build_.give_up(rest);
  const auto mark = build_.mark();
  build_.push(quoted_primary(rest));
  while (skip(rest, '|')) build_.push(quoted_primary(rest));
  return build_.collect_chain(mark, ir::Operator::BitOr);
}

NodeId Lowering::quoted_primary(Span& rest) {
  const auto word = [&] {
    skip(rest, '\n');
    const std::uint32_t begin = rest.begin;
    while (rest.begin < rest.end && is_word_byte(build_.source(rest)[0])) ++rest.begin;
    return Span{begin, rest.begin};
  };

  const Span first = word();
  if (first.begin == first.end) return build_.unknown(first);
  NodeId result = build_.source(first) == "None" ? build_.node(Kind::Null, first) : type_name(first);
  while (skip(rest, '.')) {
    const Span member = word();
    result = build_.member({first.begin, member.end}, result, build_.symbol(member));
  }
  if (!skip(rest, '[')) return result;

  const auto mark = build_.mark();
  build_.push(quoted_union(rest));
  while (skip(rest, ',')) build_.push(quoted_union(rest));
  skip(rest, ']');
  const Span span{first.begin, rest.begin};
  return build_.node(Kind::Index, span, {result, build_.collect_unless_single(mark, Kind::List, span)});
}

/// Skips spaces, and then `wanted` if it is next.
bool Lowering::skip(Span& rest, char wanted) {
  while (build_.source(rest).starts_with(' ')) ++rest.begin;
  if (!build_.source(rest).starts_with(wanted)) return false;
  ++rest.begin;
  return true;
}

void Lowering::type_alias(Node node) {
  Node left = node[Field::Left].child(0);
  if (left.is(Is::GenericType)) left = left.child(0);
  if (left.is(Is::Identifier)) {
    const NodeId value = type(node[Field::Right]);
    names_.set_alias(names_.declare(build_.symbol(left.span()), Reach::Function), value);
  } else {
    // The grammar takes `type(x).y = z` for an alias. Writing to `x.y` is the nearest thing.
    const NodeId value = expression(node[Field::Right]);
    build_.push(assign(node.span(), target(left), value));
  }
}

}  // namespace agentscan::parse::python
