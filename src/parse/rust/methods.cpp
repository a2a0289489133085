// Standard methods that rows cannot describe, because they branch, assign, or mean several things.

#include "lowering.hpp"
#include "words.hpp"

namespace agentscan::parse::rust {

namespace {

constexpr std::string_view kViews =
    "clone cloned copied to_owned into_owned into as_ref as_mut as_deref as_deref_mut as_slice borrow "
    "borrow_mut ok transpose by_ref";
constexpr std::string_view kErrorMakers =
    "ok_or ok_or_else map_err inspect_err context with_context wrap_err";
constexpr std::string_view kIteratorMakers =
    "iter iter_mut into_iter par_iter chars char_indices bytes lines keys values into_keys into_values drain "
    "windows chunks components ancestors enumerate zip chain rev skip skip_while take_while filter_map "
    "flat_map split rsplit splitn split_whitespace split_ascii_whitespace find_iter captures_iter";
/// These give an iterator or an `Option`, whichever they were called on.
constexpr std::string_view kAdapters = "map filter cloned copied flatten take inspect";
constexpr std::string_view kNumberTypes = "i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize f32 f64 bool";

}  // namespace

std::string_view Lowering::method_of(Node call) const {
  const Node written = call.is(Is::Call) ? call[Field::Function] : Node();
  const Node callee = written.is(Is::Generic) ? first(written) : written;
  return callee.is(Is::Member) ? source(last(callee)) : "";
}

Node Lowering::receiver_of(Node call) {
  const Node written = call[Field::Function];
  return first(written.is(Is::Generic) ? first(written) : written);
}

std::optional<NodeId> Lowering::method_call(Node node) {
  const Span span = node.span();
  const std::string_view method = method_of(node);
  const Node object = receiver_of(node);
  const Node argument = first(node[Field::Arguments]);
  if (is_one_of(method, argument ? kErrorMakers : kViews)) return expression(object);
  if (const std::optional<NodeId> test = character_call(node)) return test;
  if (const std::optional<NodeId> combined = option_call(node)) return combined;
  if (const std::optional<NodeId> converted = argument ? std::nullopt : conversion(node)) return converted;
  // Texts and paths are values to the evaluator, so changing one is an assignment.
  if (method == "push_str" ||
      (method == "push" && (argument.is(Is::Quoted) || texts_.contains(source(object)))))
    return build_.update(Operator::Add, span, target(object), expression(argument));
  if (method == "push" && object.is(Is::Identifier))
    return assignment(target(object), call_on(span, expression(object), method, {expression(argument)}));
  if (method == "join" && is_separator(argument))
    return call_built_in(span, "__join", {expression(object), expression(argument)});
  if (method == "strip_prefix") {
    const auto mark = build_.mark();
    const NodeId whole = kept(expression(object));
    build_.push(build_.node(Kind::Conditional, span,
                            {call_on(span, whole, "starts_with", {expression(argument)}),
                             call_built_in(span, "__rest", {whole}), constant(Kind::Null, span)}));
    return build_.collect(mark, Kind::Sequence, span);
  }
  // A loop over these must be able to end.
  if (!argument && is_one_of(method, "next next_back pop pop_front pop_back"))
    return build_.node(
        Kind::Conditional, span,
        {build_.unknown(span), call_on(span, expression(object), method, {}), constant(Kind::Null, span)});
  return std::nullopt;
}

/// What tells the `join` of a list from that of a path or a URL.
bool Lowering::is_separator(Node argument) const {
  const std::string text = to_lower(source(argument));
  if (!argument.is(Is::String)) return text.ends_with("sep") || text.ends_with("separator");
  return text.find_first_of(" \\") != std::string::npos ||
         (text != "\"..\"" &&
          std::ranges::none_of(text, [](char letter) { return letter >= 'a' && letter <= 'z'; }));
}

bool Lowering::is_iterator(Node node) const {
  for (int steps = 0; steps < kLongestChain && is_one_of(method_of(node), kAdapters); ++steps)
    node = receiver_of(node);
  return is_one_of(method_of(node), kIteratorMakers) || first(node).is(Is::Range) ||
         iterators_.contains(source(node));
}

std::optional<NodeId> Lowering::option_call(Node node) {
  const Span span = node.span();
  const std::string_view method = method_of(node);
  const Node object = receiver_of(node);
  const Node argument = first(node[Field::Arguments]);
  const auto fallback = [&] {
    return method.ends_with("else") ? call(span, expression(argument), {}) : expression(argument);
  };
  if (method == "unwrap" || method == "expect") return unwrapped(span, expression(object), Kind::Throw);
  if (method == "is_some" || method == "is_ok") return is_null(expression(object), false);
  if (method == "is_none" || method == "is_err") return is_null(expression(object));
  if (is_one_of(method, "unwrap_or or unwrap_or_else or_else unwrap_or_default"))
    return build_.binary(Operator::Coalesce, span, expression(object), fallback());
  if (argument && (method == "then_some" || (method == "then" && argument.is(Is::Lambda)))) {
    const NodeId value = method == "then" ? call(span, expression(argument), {}) : expression(argument);
    return build_.node(Kind::Conditional, span, {expression(object), value, constant(Kind::Null, span)});
  }
  const Node function = last(node[Field::Arguments]);
  const bool may_be_adapter = method == "map" || method == "filter";
  if (!is_one_of(method, "map filter and_then map_or map_or_else is_some_and is_ok_and is_none_or") ||
      !function || (may_be_adapter && (is_iterator(object) || function.is(Is::Call))))
    return std::nullopt;
  const auto mark = build_.mark();
  const NodeId held = kept(expression(object));
  const NodeId inner = build_.unary(Operator::Present, span, build_.node(Kind::Sequence, span, {held}));
  NodeId present = applied(span, function, inner);
  if (method == "filter")
    present = build_.node(Kind::Conditional, span, {present, held, constant(Kind::Null, span)});
  NodeId absent = method.starts_with("map_or") ? fallback() : constant(Kind::Null, span);
  if (method.starts_with("is_")) absent = constant(method == "is_none_or" ? Kind::True : Kind::False, span);
  build_.push(build_.node(Kind::Conditional, span, {is_null(held), absent, present}));
  return build_.collect(mark, Kind::Sequence, span);
}

NodeId Lowering::applied(Span span, Node function, NodeId value) {
  const std::string_view word = source(function);
  if (word == "Some" || word == "Ok") return value;
  return call(span, expression(function), {}, [&] { build_.push(value); });
}

/// `parse` and `collect` do what their result's type says.
std::optional<NodeId> Lowering::conversion(Node node) {
  const Span span = node.span();
  const std::string_view method = method_of(node);
  const Node written = node[Field::Function];
  const Node declared = node == initializer_ ? declared_ : Node();
  const Node wanted = written.is(Is::Generic) ? first(last(written)) : declared;
  if (method == "collect" && source(wanted) == "String")
    return call_built_in(span, "__join", {expression(receiver_of(node)), build_.text(span, {})});
  if (method != "parse" || !wanted) return std::nullopt;
  const NodeId text = expression(receiver_of(node));
  if (!is_one_of(source(wanted), kNumberTypes) && !source(wanted).ends_with("Uuid")) {
    const NodeId parsed = call_on(span, expression(wanted), "from_str", {text});
    // A test of an address counts as a test of the host, so text that is no address is not followed.
    return source(wanted).ends_with("Addr") ? build_.unary(Operator::Present, span, parsed) : parsed;
  }
  return parsed_number(span, text);
}

NodeId Lowering::parsed_number(Span span, NodeId text) {
  const auto mark = build_.mark();
  const NodeId held = kept(text);
  build_.push(build_.node(Kind::Conditional, span,
                          {call_built_in(span, "__is_number", {held}),
                           call_built_in(span, "__number", {held}), constant(Kind::Null, span)}));
  return build_.collect(mark, Kind::Sequence, span);
}

}  // namespace agentscan::parse::rust
