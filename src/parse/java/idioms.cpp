#include "lowering.hpp"

namespace agentscan::parse::java {

bool Lowering::calls(Node node, std::string_view method) const {
  return node.is(Is::MethodCall) && source(node[Field::Name]) == method;
}

bool Lowering::is_array(Node node) const {
  return node.is(Is::ArrayNew) || calls(node, "toArray") || calls(node, "split") ||
         (node.is(Is::Identifier) && arrays_.contains(symbol(node)));
}

void Lowering::note_variable(Node name, bool is_array, Node value) {
  arrays_.erase(symbol(name));
  matchers_.erase(symbol(name));
  runtimes_.erase(symbol(name));
  json_objects_.erase(symbol(name));
  if (calls(value, "getRuntime")) runtimes_.insert(symbol(name));
  if (value.is(Is::New) && source(value[Field::Type]) == "JsonObject") json_objects_.insert(symbol(name));
  if (is_array) arrays_.insert(symbol(name));
  // It is lowered again at each use, so it must be small and have no effects.
  constexpr std::uint32_t kLargestMatcher = 8;
  if (calls(value, "matcher") && value.size() <= kLargestMatcher &&
      first(value[Field::Arguments]).is(Is::Identifier))
    matchers_.emplace(symbol(name), value);
}

std::optional<NodeId> Lowering::idiom(Node node) {
  const Span span = node.span();
  const Node object = node[Field::Object];
  const Node arguments = node[Field::Arguments];
  const Node argument = first(arguments);
  // A string builder is a list, which this joins.
  if (calls(node, "toString") && !argument)
    return call_on(span, expression(object), "toString",
                   {named(span, Symbol("separator"), build_.text(span, Symbol("")))});
  if (calls(node, "collect") && source(either(argument[Field::Name], argument)) == "joining") {
    const Node separator = first(argument[Field::Arguments]);
    return call_on(span, build_.undeclared(span, Symbol("String")), "join",
                   {separator ? expression(separator) : build_.text(span, Symbol("")), expression(object)});
  }
  // Gson's objects set a key with the method by which lists append.
  if (calls(node, "add") && object.is(Is::Identifier) && arguments.child(1) &&
      json_objects_.contains(symbol(object)))
    return call(span, build_.member(span, expression(object), Symbol("put")), arguments);
  // As a comparison, so that dispatch on a tool's name is found.
  if (calls(node, "equals") && arguments.only_child() && (object.is(Is::String) || argument.is(Is::String))) {
    const NodeId left = expression(object);
    return build_.binary(Operator::Equal, span, left, expression(argument));
  }
  if (calls(node, "noneMatch"))
    return build_.unary(Operator::Not, span,
                        call_on(span, expression(object), "anyMatch", {expression(argument)}));
  // The runtime splits a command that is one text at its spaces.
  if (calls(node, "exec") &&
      (calls(object, "getRuntime") || (object.is(Is::Identifier) && runtimes_.contains(symbol(object)))) &&
      !is_array(argument) &&
      (!argument.is(Is::MethodCall) || calls(argument, "format") || calls(argument, "formatted") ||
       calls(argument, "toString"))) {
    const NodeId words =
        call_on(argument.span(), expression(argument), "split", {build_.text(span, Symbol(" "))});
    return call_on(span, expression(object), "exec", {words});
  }
  if (calls(node, "forEach") && argument.is(Is::Lambda) && argument[Field::Parameters].child(1))
    return each_entry(node);
  if (const std::optional<NodeId> used = matcher_use(node)) return used;
  return factory(node);
}

/// Spring's, Guava's and Apache's one-line checks throw unless their condition holds.
std::optional<NodeId> Lowering::assertion(Node node) {
  const Node object = node[Field::Object];
  const bool is_guava =
      object ? source(object) == "Preconditions" : imported_.contains(symbol(node[Field::Name]));
  const bool asserts = is_guava ? calls(node, "checkArgument") || calls(node, "checkState")
                                : (source(object) == "Assert" || source(object) == "Validate") &&
                                      (calls(node, "isTrue") || calls(node, "state"));
  if (!asserts) return std::nullopt;
  const Span span = node.span();
  const NodeId failed = build_.unary(Operator::Not, span, expression(first(node[Field::Arguments])));
  return build_.node(
      Kind::If, span,
      {failed, build_.node(Kind::Block, span, {build_.node(Kind::Throw, span, {kNone})}), kNone});
}

std::optional<NodeId> Lowering::bound_test(Node node) {
  const std::string_view method = source(last(node));
  if (between(first(node), last(node)) != "::" || !first(node).is(Is::Identifier) ||
      (method != "startsWith" && method != "endsWith" && method != "contains" && method != "equals" &&
       method != "equalsIgnoreCase" && method != "matches"))
    return std::nullopt;
  const Span span = node.span();
  const auto test = [&](ir::FunctionId id) {
    const NodeId other = temporary(span);
    build_.function(id).parameters.push_back({.target = other});
    deliver(call_on(span, name(first(node)), method, {other}), {.is = Destination::Is::Result});
  };
  return function_value(node, {.prologue = test});
}

/// `map.forEach((key, value) -> ...)`
NodeId Lowering::each_entry(Node node) {
  const Span span = node.span();
  const NodeId entries = call_on(span, expression(node[Field::Object]), "entrySet", {});
  const NodeId key = temporary(span);
  const NodeId value = temporary(span);
  const NodeId visit = build_.node(Kind::Call, span, {expression(first(node[Field::Arguments])), key, value});
  return build_.node(
      Kind::ForEach, span,
      {build_.node(Kind::List, span, {key, value}), entries, build_.node(Kind::Block, span, {visit}), kNone});
}

/// `pattern.matcher(text).find()` becomes `pattern.find(text)`.
std::optional<NodeId> Lowering::matcher_use(Node node) {
  const bool replaces = calls(node, "replaceAll");
  if (!replaces && !calls(node, "matches") && !calls(node, "find") && !calls(node, "lookingAt"))
    return std::nullopt;
  Node matcher = node[Field::Object];
  if (const auto known = matchers_.find(symbol(matcher));
      matcher.is(Is::Identifier) && known != matchers_.end())
    matcher = known->second;
  if (!calls(matcher, "matcher") || !matcher[Field::Object]) return std::nullopt;
  const Span span = node.span();
  const NodeId callee = build_.member(span, expression(matcher[Field::Object]), symbol(node[Field::Name]));
  return call(span, callee, matcher[Field::Arguments], [&] {
    if (replaces) build_.push(expression(first(node[Field::Arguments])));
  });
}

/// Static methods that take their items one by one.
std::optional<NodeId> Lowering::factory(Node node) {
  const Span span = node.span();
  const Node object = node[Field::Object];
  const Node arguments = node[Field::Arguments];
  const std::string_view owner = source(object.is(Is::Member) ? last(object) : object);
  const auto mark = build_.mark();
  if ((owner == "Map" || owner == "ImmutableMap") && calls(node, "of")) {
    NodeId key = kNone;
    for (const Node item : arguments.children()) {
      const NodeId value = expression(item);
      if (key != kNone) build_.push(build_.node(Kind::Entry, item.span(), {key, value}));
      key = key == kNone ? value : kNone;
    }
    return build_.collect(mark, Kind::Map, span);
  }
  if (owner == "Map" && calls(node, "ofEntries"))
    return call_on(span, expression(object), "ofEntries", {list_of(arguments)});
  if (owner == "String" && calls(node, "join") && arguments.child(2)) {
    for (const Node item : arguments.children()) {
      if (item != first(arguments)) build_.push(expression(item));
    }
    const NodeId items = build_.collect(mark, Kind::List, arguments.span());
    return call_on(span, expression(object), "join", {expression(first(arguments)), items});
  }
  const bool makes_list = (owner == "Arrays" && calls(node, "asList")) ||
                          ((owner == "List" || owner == "Set" || owner == "Stream") && calls(node, "of"));
  if (!makes_list || !is_array(arguments.only_child())) return std::nullopt;
  return build_.node(Kind::List, span, {build_.node(Kind::Spread, span, {expression(first(arguments))})});
}

}  // namespace agentscan::parse::java
