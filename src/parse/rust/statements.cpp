#include "lower/scoped_value.hpp"
#include "lowering.hpp"
#include "words.hpp"

namespace agentscan::parse::rust {

namespace {

Node without_statement(Node node) { return node.is(Is::ExpressionStatement) ? braces::first(node) : node; }

}  // namespace

bool Lowering::own_statement(Node node) {
  if (add_item(node)) return true;
  switch (node.kind()) {
    case Is::Let: push_let(node); break;
    case Is::If:
    case Is::Loop:
    case Is::Switch: deliver_node(node, {}); break;
    case Is::Return: deliver_node(first(node), {.is = Destination::Is::Result}); break;
    case Is::Break:
      if (first(node)) deliver_node(first(node), loop_result_);
      build_.push(constant(Kind::Break, node.span()));
      break;
    case Is::ForEach: push_for_each(node); break;
    default: return false;
  }
  return true;
}

void Lowering::deliver_node(Node node, Destination destination) {
  const Builder::Level level(build_);
  const Span span = node.span();
  if (level.too_deep()) {
    build_.push(build_.give_up(span));
  } else if (node.is(Is::Block)) {
    build_.push(block(span, [&] { deliver_block(node, destination); }));
  } else if (node.is(Is::If)) {
    NodeId condition = kNone;
    NodeId then = kNone;
    {
      const Binder::Scope scope(binder_);
      condition = expression(node[Field::Condition]);
      then = block(span, [&] { deliver_node(node[Field::Consequence], destination); });
    }
    const Node other = last(node[Field::Alternative]);
    build_.push(build_.node(
        Kind::If, span,
        {condition, then, other ? block(span, [&] { deliver_node(other, destination); }) : kNone}));
  } else if (node.is(Is::Loop)) {
    const ScopedValue result(loop_result_, destination);
    build_.push(build_.node(Kind::Loop, span, {kNone, block(node[Field::Body]), kNone}));
  } else if (node.is(Is::Switch)) {
    push_match(node, destination);
  } else if (node.is(Is::Defer) && !source(node).starts_with("async")) {
    deliver_node(last(node), destination);
  } else {
    deliver(expression(node), destination);
  }
}

void Lowering::deliver_block(Node node, Destination destination) {
  const Node tail = last(node);
  // A block that ends a statement, such as a final `match`, has no semicolon.
  const bool has_value = !source(tail).ends_with(';') && !tail.is(Is::Function);
  std::vector<Node> items;
  for (const Node inner : node.items()) items.emplace_back(inner);
  const auto is_twin = [&](std::size_t at) {
    return at + 1 < items.size() && is_condition(items[at]) && without_statement(items[at + 1]).is(Is::Block);
  };
  for (std::size_t at = 0; at < items.size(); ++at) {
    std::size_t end = at;
    while (is_twin(end)) end += 2;
    if (end > at + 2) {
      const bool gives_value = has_value && items[end - 1] == tail;
      deliver_twins(std::span(items).subspan(at, end - at), gives_value ? destination : Destination{});
      if (gives_value) return;
      at = end - 1;
    } else if (items[at] != tail || !has_value) {
      statement(items[at]);
    }
  }
  if (tail && has_value) deliver_node(without_statement(tail), destination);
}

void Lowering::deliver_twins(std::span<const Node> pairs, Destination destination) {
  const auto mark = build_.mark();
  for (std::size_t at = 1; at < pairs.size(); at += 2) {
    const Span span = pairs[at].span();
    if (at + 1 < pairs.size()) build_.push(build_.unknown(span));
    build_.push(block(span, [&] { deliver_node(without_statement(pairs[at]), destination); }));
  }
  build_.push(build_.collect_branches(mark, pairs.back().span()));
}

void Lowering::push_for_each(Node node) {
  if (const std::optional<NodeId> test = character_loop(node)) {
    build_.push(*test);
    return;
  }
  const Span span = node.span();
  const Node walked = node[Field::Value];
  // The standard library cannot normalise a path, so projects walk its components and pop one for each `..`.
  constexpr std::size_t kLongestWalk = 2000;
  const std::string_view body = source(node[Field::Body]).substr(0, kLongestWalk);
  const std::size_t pop = method_of(walked) == "components" && contains(body, "ParentDir")
                              ? body.find(".pop()")
                              : std::string_view::npos;
  const NodeId whole = pop == std::string_view::npos ? kNone : kept(expression(receiver_of(walked)));
  {
    const NodeId collection = whole == kNone ? expression(walked) : call_on(span, whole, "components", {});
    const Binder::Scope scope(binder_);
    const NodeId item = bindings(node[Field::Pattern]);
    build_.push(build_.node(Kind::ForEach, span, {item, collection, block(node[Field::Body]), kNone}));
  }
  if (whole == kNone) return;
  const std::size_t begin = body.find_last_of(" \t\n!{(", pop) + 1;
  const NodeId result = binder_.written(binder_.use(span, Symbol(body.substr(begin, pop - begin))));
  build_.push(assignment(result, call_built_in(span, "__normalize", {whole})));
}

void Lowering::push_let(Node node) {
  const Node pattern = node[Field::Pattern];
  const NodeId declared = type(node[Field::Type]);
  initializer_ = node[Field::Value];
  while (initializer_.is(Is::Question) ||
         is_one_of(method_of(initializer_), "unwrap expect map_err context with_context"))
    initializer_ = initializer_.is(Is::Question) ? first(initializer_) : receiver_of(initializer_);
  declared_ = node[Field::Type];
  NodeId value = optional_expression(node[Field::Value]);
  const auto note = [&](std::set<std::string_view>& names, bool belongs) {
    if (belongs) names.insert(source(pattern));
    if (!belongs) names.erase(source(pattern));
  };
  const std::string_view written = source(node[Field::Value]);
  note(texts_, written.starts_with("String::") || written.starts_with("format!"));
  note(iterators_, is_iterator(node[Field::Value]));
  if (value != kNone && declared != kNone)
    value = build_.flagged(build_.node(Kind::Cast, node.span(), {value, declared}), ir::kDecodes);
  const NodeId otherwise = node[Field::Alternative] ? block(node[Field::Alternative]) : kNone;
  // A new variable hides one of the same name only from here on.
  binder_.open_until_end();
  if (otherwise != kNone) {
    const NodeId fails =
        build_.unary(Operator::Not, node.span(),
                     matches(pattern, kept(value == kNone ? build_.unknown(node.span()) : value)));
    build_.push(build_.node(Kind::If, node.span(), {fails, otherwise, kNone}));
    return;
  }
  const NodeId variable = bindings(pattern);
  if (value != kNone) build_.push(assignment(variable, value));
}

void Lowering::push_match(Node node, Destination destination) {
  const NodeId subject = kept(expression(node[Field::Value]));
  const auto mark = build_.mark();
  for (const Node arm : node[Field::Body].children()) {
    if (!arm.is(Is::Case)) continue;
    const Binder::Scope scope(binder_);
    const Node pattern = arm[Field::Pattern];
    const Node guard = pattern[Field::Condition];
    const NodeId condition = matches(first(pattern) == guard ? Node() : first(pattern), subject);
    build_.push(guard ? build_.binary(Operator::And, arm.span(), condition, expression(guard)) : condition);
    build_.push(block(arm.span(), [&] { deliver_node(arm[Field::Value], destination); }));
  }
  build_.push(call_built_in(node.span(), "__unreachable", {}));
  build_.push(build_.collect_branches(mark, node.span()));
}

NodeId Lowering::matches(Node pattern, NodeId subject) {
  const Builder::Level level(build_);
  const Span span = pattern.span();
  if (level.too_deep()) return build_.give_up(span);
  const auto binding = [&](NodeId condition) {
    const NodeId value = build_.unary(Operator::Present, span, build_.node(Kind::Sequence, span, {subject}));
    return build_.node(Kind::Sequence, span, {assignment(bindings(pattern), value), condition});
  };
  switch (pattern.kind()) {
    case Is::Absent: return constant(Kind::True, span);
    case Is::Wrapper: return matches(last(pattern), subject);
    case Is::BindingPattern: return binding(matches(last(pattern), subject));
    case Is::Tuple:
      return pattern.only_child().is(Is::OrPattern) ? matches(first(pattern), subject)
                                                    : binding(build_.unknown(span));
    case Is::OrPattern:
      return build_.binary(Operator::Or, span, matches(first(pattern), subject),
                           matches(last(pattern), subject));
    case Is::VariantPattern: {
      const std::string_view variant = source(first(pattern));
      if (variant == "Err")
        return build_.node(Kind::Sequence, span,
                           {assignment(bindings(pattern), build_.unknown(span)), is_null(subject)});
      if (variant != "Ok" && variant != "Some")
        return binding(
            is_component(span, source(last(first(pattern))), subject).value_or(build_.unknown(span)));
      const Node inner = pattern.child(1);
      const bool is_literal =
          inner.is(Is::String) || inner.is(Is::Number) || inner.is(Is::Boolean) || inner.is(Is::OrPattern);
      if (is_literal) return matches(inner, subject);
      // What is inside may fail to match too.
      const bool may_fail = inner.is(Is::VariantPattern) || inner.is(Is::Path) ||
                            inner.is(Is::FieldsPattern) || is_capitalised(source(inner));
      const NodeId is_present = is_null(subject, false);
      return binding(may_fail ? build_.binary(Operator::And, span, is_present, build_.unknown(span))
                              : is_present);
    }
    case Is::Identifier:
      if (!is_capitalised(source(pattern))) return binding(constant(Kind::True, span));
      [[fallthrough]];
    case Is::Path:
      if (const std::optional<NodeId> test = is_component(span, source(last(pattern)), subject)) return *test;
      [[fallthrough]];
    case Is::String:
    case Is::Quoted:
    case Is::Number:
    case Is::Boolean: return build_.binary(Operator::Equal, span, subject, expression(pattern));
    default: return binding(build_.unknown(span));
  }
}

std::optional<NodeId> Lowering::is_component(Span span, std::string_view variant, NodeId subject) {
  if (variant == "Normal") return call_built_in(span, "__is_file_name", {subject});
  if (variant == "RootDir")
    return call_built_in(span, "__starts_with", {subject, build_.text(span, Symbol("/"))});
  if (variant != "ParentDir") return std::nullopt;
  return build_.binary(Operator::Equal, span, subject, build_.text(span, Symbol("..")));
}

NodeId Lowering::bindings(Node pattern) {
  const Builder::Level level(build_);
  const Span span = pattern.span();
  if (level.too_deep()) return build_.give_up(span);
  const auto mark = build_.mark();
  const auto push_entry = [&](Symbol key, Node inner) {
    build_.push(build_.node(Kind::Entry, inner.span(), {build_.text(inner.span(), key), bindings(inner)}));
  };
  switch (pattern.kind()) {
    case Is::Identifier: return is_capitalised(source(pattern)) ? build_.unknown(span) : local(pattern);
    case Is::Wrapper: return bindings(last(pattern));
    case Is::BindingPattern: return bindings(first(pattern));
    case Is::Tuple:
      for (const Node part : pattern.children()) build_.push(bindings(part));
      return build_.collect(mark, Kind::List, span);
    case Is::FieldsPattern:
      for (const Node field : pattern.children()) {
        if (field.is(Is::Entry)) push_entry(symbol(field[Field::Name]), last(field));
      }
      return build_.collect(mark, Kind::Map, span);
    case Is::VariantPattern: {
      // A variant stands for what it holds, while a tuple struct has fields.
      const std::string_view variant = source(first(pattern));
      if (is_variant(first(pattern)) || variant == "Ok" || variant == "Some" || variant == "Err")
        return bindings(pattern.child(1));
      unsigned position = 0;
      for (const Node part : pattern.children()) {
        if (part != first(pattern)) push_entry(build_.keep(std::to_string(position++)), part);
      }
      return build_.collect(mark, Kind::Map, span);
    }
    default: return build_.unknown(span);
  }
}

}  // namespace agentscan::parse::rust
