// Calls of Laravel whose meaning depends on how their arguments are written.

#include "agentscan/base/text.hpp"
#include "agentscan/base/words.hpp"
#include "lowering.hpp"

namespace agentscan::parse::php {
namespace {

/// The type of JSON Schema that is as narrow as this validation rule, if any.
std::string_view type_for_rule(std::string_view rule) {
  const std::string_view name = rule.substr(0, rule.find_first_of(":("));
  if (is_one_of(name, "integer int numeric decimal digits")) return "number";
  if (is_one_of(name, "boolean bool")) return "boolean";
  if (is_one_of(name, "uuid ulid date_format alpha alpha_num")) return "uuid";
  if (is_one_of(name, "ip ipv4 ipv6")) return "ip";
  return name == "in" || rule.starts_with("Rule::in(") || rule.starts_with("Rule::enum(") ? "enum" : "";
}

}  // namespace

std::optional<NodeId> Lowering::laravel_call(Node node) {
  const Span span = node.span();
  const std::string_view method = source(node[Field::Name]);
  const Node given = argument(node, 0);
  // Like `proc_open`, these use a shell only for a text.
  if ((method == "run" || method == "start") && is_array(given) && source(node).starts_with("Process::")) {
    const NodeId callee = member(node, first(node), node[Field::Name]);
    return call(span, build_.member(span, callee, Symbol("list")), node[Field::Arguments]);
  }
  if (method != "validate" || source(first(node)) != "$request" || !has_keys(given)) return std::nullopt;
  const auto mark = build_.mark();
  for (const Node field : given.children())
    build_.push(build_.node(Kind::Entry, field.span(), {array_key(field), schema_of_rules(last(field))}));
  const NodeId fields = build_.collect(mark, Kind::Map, given.span());
  const NodeId entry = build_.node(Kind::Entry, span, {build_.text(span, Symbol("properties")), fields});
  return call_built_in(span, "__validate", {build_.node(Kind::Map, span, {entry}), expression(first(node))});
}

/// These annotations of a tool are on unless they are given a value.
NodeId Lowering::attribute(Node node) {
  const std::string_view written = source(first(node));
  if ((written != "IsReadOnly" && written != "IsDestructive") || first(node.find(Is::Arguments)))
    return braces::Lowering::attribute(node);
  return build_.node(Kind::Call, node.span(), {expression(first(node)), constant(Kind::True, node.span())});
}

/// A field's rules are a list, or one text with `|` between them.
NodeId Lowering::schema_of_rules(Node rules) {
  const auto unquoted = [&](Node rule) {
    const std::string_view text = source(rule);
    return rule.is(Is::String) && text.size() >= 2 ? text.substr(1, text.size() - 2) : text;
  };
  std::vector<std::string_view> written;
  if (rules.is(Is::String)) written = split(unquoted(rules), '|');
  for (const Node rule : rules.is(Is::ArrayNew) ? rules.children() : Node().children())
    written.push_back(unquoted(last(rule)));
  const Span span = rules.span();
  for (const std::string_view rule : written) {
    if (const std::string_view narrow = type_for_rule(rule); !narrow.empty())
      return build_.text(span, Symbol(narrow));
    constexpr std::string_view kPattern = "regex:";
    if (!rule.starts_with(kPattern) && rule != "alpha_dash") continue;
    const Symbol text(rule == "alpha_dash" ? R"(/^[\w-]+$/)" : rule.substr(kPattern.size()));
    const NodeId pattern = as_pattern(build_.text(span, text));
    return build_.node(Kind::Call, span,
                       {build_.undeclared(span, Symbol("string")), named(span, Symbol("pattern"), pattern)});
  }
  return build_.unknown(span);
}

}  // namespace agentscan::parse::php
