#include "lower/scoped_value.hpp"
#include "lowering.hpp"

namespace agentscan::parse::csharp {

Node Lowering::wanted_type() const {
  Node wanted = expected_type_;
  if (wanted.is(Is::Generic) && (source(first(wanted)) == "Task" || source(first(wanted)) == "ValueTask"))
    wanted = last(last(wanted));
  return wanted.is(Is::Wrapper) ? last(wanted) : wanted;
}

NodeId Lowering::entry(Span span, Node key, NodeId value) {
  return build_.node(Kind::Entry, span, {build_.text(key.span(), symbol(key)), value});
}

NodeId Lowering::creation(Node node) {
  const Span span = node.span();
  const Node of_type = either(node[Field::Type], wanted_type());
  const ScopedValue expected(expected_type_, Node());
  const Node initializer = node.find(Is::Initializer);
  const Node arguments = node.find(Is::Arguments);
  const bool sets_members =
      first(initializer).is(Is::Assignment) && first(first(initializer)).is(Is::Identifier);
  if (first(initializer) && !sets_members) return collection(initializer, of_type);
  if (!of_type && sets_members) return build_.flagged(collection(initializer, {}), ir::kRecord);

  const std::string_view type_name = source(of_type.is(Is::Member) ? last(of_type) : of_type);
  // Overloads that rows cannot tell apart: `Uri(base, reference)` and `Uri(text, kind)`.
  const bool has_base =
      type_name == "Uri" && arguments.child(1) && !source(arguments.child(1)).starts_with("UriKind");
  // A process starts with this list, which is only ever added to.
  bool needs_list = type_name == "ProcessStartInfo" || type_name == "Process";
  const auto push_rest = [&] {
    if (has_base) {
      build_.push(named(span, Symbol("baseUri"), expression(first(arguments))));
      build_.push(expression(arguments.child(1)));
    }
    for (const Node member : initializer.children()) {
      const Symbol key = symbol(member[Field::Left]);
      needs_list = needs_list && key != "ArgumentList";
      build_.push(named(member.span(), key, expression(member[Field::Right])));
    }
    if (needs_list) build_.push(named(span, Symbol("ArgumentList"), constant(Kind::List, span)));
  };
  return build_.flagged(call(span, expression(of_type), has_base ? Node() : arguments, push_rest), ir::kNew);
}

NodeId Lowering::items(Node parent, Node of_type) {
  const Node element = of_type.is(Is::ArrayType) ? first(of_type) : Node();
  const ScopedValue expected(expected_type_, of_type.is(Is::Generic) ? last(last(of_type)) : element);
  return list_of(parent);
}

NodeId Lowering::collection(Node initializer, Node of_type) {
  const Node sample = first(initializer);
  const bool is_pair = sample.is(Is::Initializer) && sample.child(1) && !sample.child(2);
  if (!sample.is(Is::Assignment) && !is_pair) return items(initializer, of_type);
  const ScopedValue expected(expected_type_, of_type.is(Is::Generic) ? last(last(of_type)) : Node());
  const auto mark = build_.mark();
  for (const Node pair : initializer.children()) {
    const Node key = first(pair);
    if (pair.is(Is::Assignment) && key.is(Is::Identifier)) {
      build_.push(entry(pair.span(), key, expression(last(pair))));
      continue;
    }
    const NodeId lowered = expression(pair.is(Is::Assignment) ? last(key) : key);
    build_.push(
        build_.node(Kind::Entry, pair.span(),
                    {lowered, key == last(pair) ? build_.unknown(pair.span()) : expression(last(pair))}));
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
    build_.push(entry(part.span(), written, expression(part)));
  }
  return build_.flagged(build_.collect(mark, Kind::Map, node.span()), ir::kRecord);
}

/// Its items can be picked by position, or by the names that its type gives them.
NodeId Lowering::named_tuple(Node node, Node of_type) {
  const ScopedValue expected(expected_type_, Node());
  const auto mark = build_.mark();
  std::vector<NodeId> values;
  for (const Node item : node.children()) values.push_back(kept(expression(item)));
  const auto entries = build_.mark();
  std::size_t position = 0;
  for (const Node element : of_type.children()) {
    if (position == values.size()) break;
    const Span span = element.span();
    const NodeId key = build_.text(span, build_.keep(std::to_string(position)));
    build_.push(build_.node(Kind::Entry, span, {key, values[position]}));
    build_.push(entry(span, element[Field::Name], values[position++]));
  }
  build_.push(build_.flagged(build_.collect(entries, Kind::Map, node.span()), ir::kRecord));
  return build_.collect(mark, Kind::Sequence, node.span());
}

/// `record with { Member = value }`
NodeId Lowering::changed_copy(Node node) {
  const ScopedValue expected(expected_type_, Node());
  const auto mark = build_.mark();
  for (const Node part : node.children()) {
    build_.push(part == first(node) ? build_.node(Kind::Spread, part.span(), {expression(part)})
                                    : entry(part.span(), first(part), expression(last(part))));
  }
  return build_.flagged(build_.collect(mark, Kind::Map, node.span()), ir::kRecord);
}

}  // namespace agentscan::parse::csharp
