#include "agentscan/base/text.hpp"
#include "lower/escapes.hpp"
#include "lowering.hpp"

namespace agentscan::parse::braces {

namespace {

/// `escape` starts with its backslash.
std::string unescaped(std::string_view escape) {
  if (escape.size() < 2 || !escape.starts_with('\\')) return std::string(escape.substr(0, 1));
  if (const std::optional<char> control = control_character(escape[1])) return {*control};
  std::string_view digits = escape.substr(2);
  if (digits.starts_with('{')) digits = digits.substr(1, digits.size() - 2);
  const std::optional<Digits> code =
      contains("xuU", escape.substr(1, 1)) ? read_hex(digits, digits.size()) : read_octal(escape.substr(1));
  if (!code) return escape[1] == '\n' ? "" : std::string(escape.substr(1));
  std::string text;
  append_character(text, code->value);
  return text;
}

}  // namespace

NodeId Lowering::escape(Node node) { return build_.text(node.span(), build_.keep(unescaped(source(node)))); }

void Lowering::push_pieces(Node node) {
  for (const Node piece : node.children()) {
    if (piece.is(Is::Fragment)) {
      build_.push(build_.text(piece.span(), symbol(piece)));
    } else if (piece.is(Is::Escape)) {
      build_.push(escape(piece));
    } else if (!piece.is(Is::Ignored)) {
      build_.push(expression(piece.is(Is::Interpolation) ? first(piece) : piece));
    }
  }
}

NodeId Lowering::string(Node node) {
  const auto mark = build_.mark();
  push_pieces(node);
  return build_.collect_text(mark, node.span());
}

NodeId Lowering::quoted(Node node) {
  std::string_view text = source(node);
  text.remove_prefix(std::min(text.find_first_of("'\""), text.size()));
  text = text.size() < 2 ? "" : text.substr(1, text.size() - 2);
  return build_.text(node.span(), text.starts_with('\\') ? build_.keep(unescaped(text)) : Symbol(text));
}

Symbol Lowering::comment_before(std::uint32_t offset) {
  constexpr std::size_t kLongestComment = 4000;
  const std::uint32_t begin = offset - std::min<std::uint32_t>(offset, kLongestComment);
  std::vector<std::string_view> lines = split(build_.source({begin, offset}), '\n');
  if (!trim(lines.back()).empty()) return {};
  std::string text;
  for (lines.pop_back(); !lines.empty(); lines.pop_back()) {
    std::string_view line = trim(lines.back());
    if (line.starts_with("#[")) continue;
    if (!line.starts_with("//") && !line.starts_with("/*") && !line.starts_with('*')) break;
    if (line.ends_with("*/")) line.remove_suffix(2);
    line = trim(line.substr(std::min(line.find_first_not_of("/*"), line.size())));
    if (!line.empty() && !line.starts_with('@'))
      text.insert(0, std::string(line) + (text.empty() ? "" : "\n"));
  }
  return build_.keep(text);
}

}  // namespace agentscan::parse::braces
