// Functions whose meaning depends on how their arguments are written, which a row cannot test. One that has
// several uses is called as `function.use`, and rows describe each.

#include <array>

#include "agentscan/base/text.hpp"
#include "lowering.hpp"

namespace agentscan::parse::php {
namespace {

constexpr std::size_t kMostReplacements = 32;
/// Text is searched for hints only this far, so that nested calls stay cheap.
constexpr std::size_t kLongestHint = 200;

bool is_among(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::ranges::count(names, name) > 0;
}

bool hints_at(std::string_view text, std::initializer_list<std::string_view> words) {
  const std::string lower = to_lower(text.substr(0, kLongestHint));
  return std::ranges::any_of(words, [&](std::string_view word) { return contains(lower, word); });
}

bool is_plain_call(Node node) {
  return node.is(Is::Call) && argument(node, 0) &&
         !node[Field::Arguments].find_if([](Node one) { return one[Field::Name] || one.has(Is::Spread); });
}

}  // namespace

std::string_view Lowering::global_name(Node node) const {
  if (!node.is(Is::Identifier) && !node.is(Is::Path)) return {};
  const std::string_view written = source(node);
  return written.starts_with('$') ? "" : written.substr(written.starts_with('\\') ? 1 : 0);
}

std::optional<NodeId> Lowering::built_in(Node node) {
  if (node.is(Is::MethodCall)) return laravel_call(node);
  if (!is_plain_call(node)) return std::nullopt;
  const std::string_view function = global_name(node[Field::Function]);
  if (function == "array_merge" || function == "array_replace") return merged_arrays(node);
  if (function == "compact") return compacted(node);
  if (function == "parse_url" && !argument(node, 1)) return url_parts(node);
  if (const std::string_view use = variant_of(node, function); !use.empty())
    return call(node.span(), variant(node.span(), function, use), node[Field::Arguments]);
  if (const std::optional<NodeId> lowered = construct_like_call(node, function)) return lowered;
  if (const std::optional<NodeId> lowered = call_with_callable(node, function)) return lowered;
  return text_call(node, function);
}

bool Lowering::is_array(Node node) const {
  return node.is(Is::ArrayNew) || arrays_.contains({binder_.function(), source(node)});
}

NodeId Lowering::variant(Span span, std::string_view function, std::string_view use) {
  return build_.member(span, build_.undeclared(span, Symbol(function)), Symbol(use));
}

std::string_view Lowering::variant_of(Node node, std::string_view function) const {
  const Node subject = argument(node, 0);
  if (function == "filter_var" && hints_at(source(argument(node, 2)), {"no_priv_range"}))
    return "FILTER_FLAG_NO_PRIV_RANGE";
  if (is_among(function, {"curl_setopt", "filter_var", "parse_url", "pathinfo"}))
    return global_name(argument(node, 1));
  if (function == "unserialize") {
    const std::string_view options = source(argument(node, 1));
    return hints_at(options, {"allowed_classes"}) && !hints_at(options, {"true"}) ? "restricted" : "";
  }
  if (function == "proc_open") return is_array(subject) ? "list" : "";
  // These open a file or a URL alike. Only requests are commonly given a stream context.
  if (!is_among(function, {"file_get_contents", "fopen"})) return {};
  const bool has_context = static_cast<bool>(argument(node, function == "fopen" ? 3 : 2));
  return has_context || hints_at(source(subject), {"url", "http", "endpoint"}) ? "url" : "";
}

std::optional<NodeId> Lowering::construct_like_call(Node node, std::string_view function) {
  const Span span = node.span();
  if (function == "empty") return build_.unary(Operator::Not, span, expression(argument(node, 0)));
  if (function == "is_null") return is_null(expression(argument(node, 0)));
  if (function == "isset") {
    const auto mark = build_.mark();
    for (const Node one : node[Field::Arguments].children()) build_.push(is_null(expression(one), false));
    return build_.collect_chain(mark, Operator::And);
  }
  if (function == "define" && binder_.function() == 0 && argument(node, 0).is(Is::String)) {
    declare(argument(node, 0).only_child(), expression(argument(node, 1)));
    return constant(Kind::True, span);
  }
  if (!is_among(function, {"abort_if", "abort_unless", "throw_if", "throw_unless"})) return std::nullopt;
  return build_.binary(function.ends_with("_if") ? Operator::And : Operator::Or, span,
                       expression(argument(node, 0)), call_built_in(span, "abort", {}));
}

std::optional<NodeId> Lowering::call_with_callable(Node node, std::string_view function) {
  const bool comes_first = is_among(function, {"array_map", "call_user_func", "call_user_func_array"});
  if (!comes_first && !is_among(function, {"array_filter", "array_walk", "array_reduce"}))
    return std::nullopt;
  return call(node.span(), build_.undeclared(node.span(), Symbol(function)), {}, [&] {
    const Node given = node[Field::Arguments].child(comes_first ? 0 : 1);
    for (const Node one : node[Field::Arguments].children())
      build_.push(one == given ? callable(last(one)) : expression(one));
  });
}

std::optional<NodeId> Lowering::text_call(Node node, std::string_view function) {
  const Span span = node.span();
  const Node sought = argument(node, 0);
  if (is_among(function, {"preg_match", "preg_match_all"})) {
    const NodeId found =
        call_built_in(span, function, {as_pattern(expression(sought)), expression(argument(node, 1))});
    return argument(node, 2).is(Is::Identifier) ? assignment(target(argument(node, 2)), found) : found;
  }
  if (is_among(function, {"preg_replace", "preg_replace_callback"})) {
    return call_built_in(
        span, function,
        {as_pattern(expression(sought)), expression(argument(node, 1)), expression(argument(node, 2))});
  }
  if (!is_among(function, {"str_replace", "str_ireplace"}) || !sought.is(Is::ArrayNew) ||
      sought.child(kMostReplacements))
    return std::nullopt;
  // Each text in the list is replaced in turn.
  const Node replacement = argument(node, 1);
  if (!replacement.is(Is::ArrayNew) && (!replacement.is(Is::String) || replacement.size() > 2))
    return std::nullopt;
  NodeId text = expression(argument(node, 2));
  unsigned position = 0;
  for (const Node one : sought.children()) {
    const Node with = replacement.is(Is::ArrayNew) ? last(replacement.child(position++)) : replacement;
    text = call_built_in(span, function, {expression(last(one)), expression(with), text});
  }
  return text;
}

NodeId Lowering::url_parts(Node node) {
  constexpr auto kParts = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"scheme", "PHP_URL_SCHEME"},
      {"host", "PHP_URL_HOST"},
      {"port", "PHP_URL_PORT"},
      {"user", "PHP_URL_USER"},
      {"pass", "PHP_URL_PASS"},
      {"path", "PHP_URL_PATH"},
      {"query", "PHP_URL_QUERY"},
      {"fragment", "PHP_URL_FRAGMENT"},
  });
  const Span span = node.span();
  return value_of(span, [&](Destination destination) {
    const NodeId url = kept(expression(argument(node, 0)));
    const auto mark = build_.mark();
    for (const auto& [key, use] : kParts) {
      const NodeId part = build_.node(Kind::Call, span, {variant(span, "parse_url", use), url});
      build_.push(build_.node(Kind::Entry, span, {build_.text(span, Symbol(key)), part}));
    }
    deliver(build_.collect(mark, Kind::Map, span), destination);
  });
}

/// Comparisons such as `strpos($a, $b) === 0`, as the tests that they stand for.
std::optional<NodeId> Lowering::tested_result(Node node) {
  const std::string_view sign = between(node[Field::Left], node[Field::Right]);
  if (!is_among(sign, {"===", "==", "!==", "!="})) return std::nullopt;
  Node tested = node[Field::Left];
  Node other = node[Field::Right];
  if (tested.is(Is::Number) || tested.is(Is::Boolean)) std::swap(tested, other);
  if (!is_plain_call(tested)) return std::nullopt;
  const std::string_view function = global_name(tested[Field::Function]);
  const std::string_view expected = source(other);
  const Span span = node.span();
  const auto test = [&](std::string_view name, Node part) {
    return call_built_in(span, name, {expression(argument(tested, 0)), expression(part)});
  };
  const auto if_equal = [&](bool holds, NodeId value) {
    return holds == sign.starts_with('=') ? value : build_.unary(Operator::Not, span, value);
  };
  const bool finds = is_among(function, {"strpos", "stripos", "mb_strpos", "mb_stripos"});
  if (function == "preg_match" && is_among(expected, {"0", "1"}))
    return if_equal(expected == "1", expression(tested));
  if ((finds || is_among(function, {"strncmp", "strncasecmp"})) && expected == "0")
    return if_equal(true, test("str_starts_with", argument(tested, 1)));
  if ((finds || function == "strstr") && other.is(Is::Boolean))
    return if_equal(false, test("str_contains", argument(tested, 1)));
  if (is_among(function, {"substr", "mb_substr"}) && source(argument(tested, 1)) == "0")
    return if_equal(true, test("str_starts_with", other));
  return std::nullopt;
}

}  // namespace agentscan::parse::php
