#include <algorithm>
#include <optional>
#include <string>

#include "agentscan/base/text.hpp"
#include "lower/escapes.hpp"
#include "python/lowering.hpp"

namespace agentscan::parse::python {
namespace {

using ir::Kind;

/// What a literal's prefix and quotes say.
struct Literal {
  Span content;
  bool is_raw = false;
  bool is_bytes = false;
  bool is_format = false;
};

Literal read_literal(std::string_view source, Span span) {
  const std::size_t quote = std::min(source.find_first_of("'\"`"), source.size());
  const std::string_view prefix = source.substr(0, quote);
  const std::string_view quoted = source.substr(quote);
  const bool is_triple = quoted.size() >= 3 && quoted[1] == quoted[0] && quoted[2] == quoted[0];
  const std::string_view mark = quoted.substr(0, is_triple ? 3 : 1);
  const bool is_closed = quoted.size() >= 2 * mark.size() && quoted.ends_with(mark);
  const auto has = [&](std::string_view letters) {
    return prefix.find_first_of(letters) != std::string_view::npos;
  };
  return {.content = {span.begin + static_cast<std::uint32_t>(quote + mark.size()),
                      span.end - static_cast<std::uint32_t>(is_closed ? mark.size() : 0)},
          .is_raw = has("rR"),
          .is_bytes = has("bB"),
          .is_format = has("fFtT")};
}

std::size_t hex_digits_after(char letter, const Literal& literal) {
  if (letter == 'x') return 2;
  if (literal.is_bytes) return 0;
  if (letter == 'u') return 4;
  return letter == 'U' ? 8 : 0;
}

/// Decodes the escape whose backslash came just before `rest`. Returns how much of `rest` it took.
std::size_t decode_escape(std::string_view rest, const Literal& literal, std::string& out) {
  const char letter = rest[0];
  if (letter == '\n') return 1;
  if (letter == '\\' || letter == '\'' || letter == '"' || letter == 'a') {
    out += letter == 'a' ? '\a' : letter;
    return 1;
  }
  if (const std::optional<char> control = control_character(letter)) {
    out += *control;
    return 1;
  }
  const std::size_t hex_digits = hex_digits_after(letter, literal);
  if (const auto digits = hex_digits > 0 ? read_hex(rest.substr(1), hex_digits) : read_octal(rest)) {
    append_character(out, digits->value);
    return digits->length + (hex_digits > 0 ? 1 : 0);
  }
  out += '\\';
  return 0;
}

Symbol decode(Builder& build, Span span, const Literal& literal) {
  const std::string_view source = build.source(span);
  const bool has_escape = !literal.is_raw && contains(source, "\\");
  const bool has_brace = literal.is_format && source.find_first_of("{}") != std::string_view::npos;
  if (!has_escape && !has_brace) return Symbol(source);
  std::string out;
  for (std::size_t at = 0; at < source.size();) {
    const char byte = source[at++];
    if (byte == '\\' && !literal.is_raw && at < source.size()) {
      at += decode_escape(source.substr(at), literal, out);
      continue;
    }
    out += byte;
    if (literal.is_format && (byte == '{' || byte == '}') && source.substr(at).starts_with(byte)) ++at;
  }
  return build.keep(out);
}

/// Removes the indentation that the lines after the first share, as `inspect.cleandoc` does.
std::string dedent(std::string_view text) {
  const std::vector<std::string_view> lines = split(text, '\n');
  std::size_t margin = std::string_view::npos;
  for (const std::string_view line : std::span(lines).subspan(1)) {
    margin = std::min(margin, line.find_first_not_of(" \t"));
  }
  std::string out(lines[0]);
  for (const std::string_view line : std::span(lines).subspan(1)) {
    out += '\n';
    out += line.substr(std::min(margin, line.size()));
  }
  return out;
}

}  // namespace

NodeId Lowering::string(Node node) {
  const auto mark = build_.mark();
  if (node.is(Is::String)) {
    string_parts(node);
  } else {
    for (const Node each : node.children()) string_parts(each);
  }
  return build_.collect_text(mark, node.span());
}

void Lowering::string_parts(Node node) {
  const Literal literal = read_literal(build_.source(node.span()), node.span());
  std::uint32_t at = literal.content.begin;
  const auto text_until = [&](std::uint32_t end) {
    if (at < end) build_.push(build_.text({at, end}, decode(build_, {at, end}, literal)));
  };
  for (const Node each : node.children()) {
    if (!each.is(Is::Interpolation)) continue;
    text_until(each.span().begin);
    build_.push(interpolation(each));
    at = each.span().end;
  }
  text_until(literal.content.end);
}

NodeId Lowering::interpolation(Node node) {
  const Span span = node.span();
  NodeId value = expression(node[Field::Expression]);
  const Span conversion = node.find(Is::Conversion).span();
  if (build_.source(conversion) == "!r") {
    value = build_.node(Kind::Call, span, {build_.undeclared(conversion, Symbol("repr")), value});
  }
  const Node format = node.find(Is::FormatSpecifier);
  const std::string_view spec = build_.source(format.span());
  // `%Y-%m-%d` formats a date.
  const bool is_numeric = (spec.ends_with('d') || spec.ends_with('f')) && !contains(spec, "%");
  if (is_numeric) value = build_.unary(ir::Operator::Arithmetic, span, value);

  const auto mark = build_.mark();
  for (const Node nested : format.children()) build_.push(expression(nested[Field::Expression]));
  build_.push(value);
  return build_.collect_unless_single(mark, Kind::Sequence, span);
}

/// The statement that is the body's docstring, if it has one.
Node Lowering::docstring(Node body) {
  const Node first = body.child(0);
  const Node literal = first.is(Is::ExpressionStatement) ? first.only_child() : Node();
  if (literal.is(Is::String)) return literal.has(Is::Interpolation) ? Node() : first;
  if (!literal.is(Is::Concatenation)) return {};
  for (const Node each : literal.children()) {
    if (each.has(Is::Interpolation)) return {};
  }
  return first;
}

Symbol Lowering::doc(Node statement) {
  if (!statement) return {};
  const std::string_view text = build_.text_of(string(statement.only_child())).view();
  return contains(text, "\n") ? build_.keep(trim(dedent(text))) : Symbol(trim(text));
}

}  // namespace agentscan::parse::python
