// PHP has one type for lists and maps, and the IR has two.

#include "agentscan/base/text.hpp"
#include "lowering.hpp"

namespace agentscan::parse::php {

/// `[]` is a map if the file gives keys to a variable or property of that name, and never appends to one.
void Lowering::find_empty_maps() {
  const auto holder = [&](Node node) {
    const std::string_view text =
        source(node.is(Is::Member) || node.is(Is::StaticMember) ? last(node) : node);
    return text.substr(text.starts_with('$') ? 1 : 0);
  };
  std::set<std::string_view> keyed;
  std::set<std::string_view> appended;
  std::vector<std::pair<std::string_view, std::uint32_t>> empty;
  for (std::vector<Node> pending{root_}; !pending.empty();) {
    const Node node = pending.back();
    pending.pop_back();
    for (const Node child : node.children()) pending.push_back(child);
    if (!node.is(Is::Assignment) && !node.is(Is::Declarator)) continue;
    const Node left = first(node);
    const bool is_named = !first(left).is(Is::Index);
    if (left.is(Is::Index) && is_named) (left.child(1) ? keyed : appended).insert(holder(first(left)));
    if (!left.is(Is::Index) && last(node).is(Is::ArrayNew) && !first(last(node)))
      empty.emplace_back(holder(left), last(node).span().begin);
  }
  for (const auto& [name, offset] : empty) {
    if (keyed.contains(name) && !appended.contains(name)) empty_maps_.insert(offset);
  }
}

NodeId Lowering::array_key(Node element) {
  if (!element.child(1)) return build_.unknown(element.span());
  // Rows pick cURL's options by name.
  const std::string_view constant_name = global_name(first(element));
  return constant_name.starts_with("CURLOPT_") ? build_.text(element.span(), Symbol(constant_name))
                                               : expression(first(element));
}

NodeId Lowering::array_value(Node node) {
  if (source(node.child(0)) == "$this" && last(node.child(1)).is(Is::String) && !node.child(2) &&
      !has_keys(node))
    return callable(node);
  const bool is_map = has_keys(node) || empty_maps_.contains(node.span().begin);
  const auto mark = build_.mark();
  for (const Node element : node.children()) {
    const NodeId value = expression(last(element));
    build_.push(!is_map || last(element).is(Is::Spread)
                    ? value
                    : build_.node(Kind::Entry, element.span(), {array_key(element), value}));
  }
  return build_.collect(mark, is_map ? Kind::Map : Kind::List, node.span());
}

/// The grammar gives keys and targets side by side, and nothing for a hole.
NodeId Lowering::array_target(Node node) {
  const auto mark = build_.mark();
  bool is_map = false;
  Node key;
  std::uint32_t end = node.span().begin;
  for (const Node part : node.children()) {
    const auto commas = std::ranges::count(build_.source({end, part.span().begin}), ',');
    const bool is_first = end == node.span().begin;
    for (auto holes = commas - (is_first ? 0 : 1); !is_map && holes > 0; --holes)
      build_.push(build_.unknown(part.span()));
    end = part.span().end;
    const std::string_view after = build_.source({end, node.span().end});
    if (after.substr(std::min(after.find_first_not_of(" \t\r\n"), after.size())).starts_with("=>") &&
        (is_first || is_map)) {
      is_map = true;
      key = part;
      continue;
    }
    const NodeId bound = target(part.is(Is::Entry) ? last(part) : part);
    build_.push(is_map ? build_.node(Kind::Entry, part.span(), {expression(std::exchange(key, {})), bound})
                       : bound);
  }
  return build_.collect(mark, is_map ? Kind::Map : Kind::List, node.span());
}

NodeId Lowering::callable(Node node) {
  if (node.is(Is::ArrayNew) && node.child(1) && !node.child(2) && !has_keys(node)) {
    const NodeId object = expression(last(node.child(0)));
    const NodeId method = expression(last(node.child(1)));
    return build_[method].kind == Kind::Text ? build_.member(node.span(), object, build_.text_of(method))
                                             : build_.node(Kind::Index, node.span(), {object, method});
  }
  const NodeId value = expression(node);
  return build_[value].kind == Kind::Text ? binder_.use(node.span(), build_.text_of(value)) : value;
}

/// A literal among the arguments of `array_merge` shows what they all are.
std::optional<NodeId> Lowering::merged_arrays(Node call) {
  const Node arguments = call[Field::Arguments];
  const Node shown =
      arguments.find_if([](Node one) { return last(one).is(Is::ArrayNew) && first(last(one)); });
  if (!shown || arguments.find_if([](Node one) { return one.has(Is::Spread); })) return std::nullopt;
  const auto mark = build_.mark();
  for (const Node one : arguments.children())
    build_.push(build_.node(Kind::Spread, one.span(), {expression(one)}));
  return build_.collect(mark, has_keys(last(shown)) ? Kind::Map : Kind::List, call.span());
}

NodeId Lowering::compacted(Node call) {
  const auto mark = build_.mark();
  for (const Node one : call[Field::Arguments].children()) {
    const NodeId key = expression(one);
    if (build_[key].kind != Kind::Text) continue;
    const NodeId value = binder_.use(one.span(), build_.keep('$' + build_.text_of(key).str()));
    build_.push(build_.node(Kind::Entry, one.span(), {key, value}));
  }
  return build_.collect(mark, Kind::Map, call.span());
}

}  // namespace agentscan::parse::php
