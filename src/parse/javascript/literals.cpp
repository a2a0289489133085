#include <optional>
#include <string>

#include "agentscan/base/text.hpp"
#include "javascript/lowering.hpp"
#include "lower/escapes.hpp"

namespace agentscan::parse::javascript {
namespace {

using ir::Kind;

/// What follows `\u`: `{1F600}`, `00E9`, or a surrogate pair such as `D83D\uDE00`.
std::optional<Digits> read_unicode(std::string_view rest) {
  if (rest.starts_with('{')) {
    const std::size_t close = rest.substr(0, 16).find('}');
    const auto digits = close == std::string_view::npos ? std::nullopt : read_hex(rest.substr(1), close - 1);
    return digits ? std::optional(Digits{.value = digits->value, .length = close + 1}) : std::nullopt;
  }
  const std::optional<Digits> high = read_hex(rest, 4);
  if (!high || (high->value & 0xFC00U) != 0xD800 || !rest.substr(4).starts_with("\\u")) return high;
  const std::optional<Digits> low = read_hex(rest.substr(6), 4);
  if (!low || (low->value & 0xFC00U) != 0xDC00) return high;
  return Digits{.value = 0x10000 + ((high->value & 0x3FFU) << 10U) + (low->value & 0x3FFU), .length = 10};
}

/// Decodes the escape whose backslash came just before `rest`. Returns how much of `rest` it took.
std::size_t decode_escape(std::string_view rest, std::string& out) {
  const char letter = rest[0];
  if (const std::optional<Digits> octal = read_octal(rest)) {
    append_character(out, octal->value);
    return octal->length;
  }
  std::optional<Digits> digits;
  if (letter == 'x') digits = read_hex(rest.substr(1), 2);
  if (letter == 'u') digits = read_unicode(rest.substr(1));
  if (digits) {
    append_character(out, digits->value);
    return 1 + digits->length;
  }
  if (letter != '\n') out += control_character(letter).value_or(letter);
  return 1;
}

Symbol decode(Builder& build, Span span) {
  const std::string_view source = build.source(span);
  if (!contains(source, "\\")) return Symbol(source);
  std::string out;
  for (std::size_t at = 0; at < source.size();) {
    const char byte = source[at++];
    if (byte == '\\' && at < source.size()) {
      at += decode_escape(source.substr(at), out);
    } else {
      out += byte;
    }
  }
  return build.keep(out);
}

Span inside_quotes(const Builder& build, Node node) {
  const std::string_view source = build.source(node.span());
  if (source.empty()) return node.span();
  const bool is_closed = source.size() > 1 && source.back() == source.front();
  return {node.span().begin + 1, node.span().end - (is_closed ? 1 : 0)};
}

}  // namespace

Symbol Lowering::string_value(Node node) { return decode(build_, inside_quotes(build_, node)); }

void Lowering::template_parts(Node node) {
  const Span content = inside_quotes(build_, node);
  std::uint32_t at = content.begin;
  const auto text_until = [&](std::uint32_t end) {
    if (at < end) build_.push(build_.text({at, end}, decode(build_, {at, end})));
  };
  for (const Node each : node.children()) {
    text_until(each.span().begin);
    build_.push(expression(each.child(0)));
    at = each.span().end;
  }
  text_until(content.end);
}

NodeId Lowering::regex(Node node) {
  const std::string_view letters = build_.source(node[Field::Flags].span());
  const NodeId result =
      build_.node_with_text(Kind::Regex, node.span(), build_.symbol(node[Field::Pattern].span()));
  if (contains(letters, "g")) build_.flagged(result, ir::kGlobalMatch);
  if (contains(letters, "m")) build_.flagged(result, ir::kMultiline);
  return result;
}

/// Empty for a key that is computed.
Symbol Lowering::key_name(Node node) {
  if (node.is(Is::ComputedName)) return node.child(0).is(Is::String) ? string_value(node.child(0)) : Symbol();
  return node.is(Is::String) ? string_value(node) : build_.symbol(node.span());
}

NodeId Lowering::key(Node node) {
  if (node.is(Is::ComputedName)) return expression(node.child(0));
  return node.is(Is::Number) ? expression(node) : build_.text(node.span(), key_name(node));
}

}  // namespace agentscan::parse::javascript
