#include "agentscan/base/text.hpp"
#include "lowering.hpp"

namespace agentscan::parse::php {

NodeId Lowering::literal(Node node) {
  if (const Node body = node.find(Is::Tokens)) return heredoc(node, body);
  const NodeId value = string(node);
  // A pattern is often kept in a constant, far from the call that uses it. No path starts like these.
  const std::string_view text = build_.text_of(value).view();
  const bool starts_as_pattern =
      text.size() > 3 && contains("/#~", text.substr(0, 1)) && contains("^[(\\", text.substr(1, 1));
  return starts_as_pattern ? as_pattern(value) : value;
}

/// The grammar leaves line breaks out of the pieces.
NodeId Lowering::heredoc(Node node, Node body) {
  const auto mark = build_.mark();
  std::uint32_t end = first(body).span().begin;
  for (const Node piece : body.children()) {
    const Span span = piece.span();
    if (end < span.begin && contains(build_.source({end, span.begin}), "\n"))
      build_.push(build_.text({end, span.begin}, Symbol("\n")));
    end = span.end;
    if (piece.is(Is::Escape)) {
      build_.push(escape(piece));
    } else {
      build_.push(piece.is(Is::Fragment) ? build_.text(span, symbol(piece)) : expression(piece));
    }
  }
  return build_.collect_text(mark, node.span());
}

NodeId Lowering::as_pattern(NodeId text) {
  const std::string_view written = build_.text_of(text).view();
  if (build_[text].kind != Kind::Text || written.empty()) return text;
  constexpr std::string_view kOpening = "({[<";
  constexpr std::string_view kClosing = ")}]>";
  const std::size_t bracket = kOpening.find(written.front());
  const std::size_t end =
      written.rfind(bracket == std::string_view::npos ? written.front() : kClosing[bracket]);
  if (end == 0 || end == std::string_view::npos) return text;
  const std::string_view modifiers = written.substr(end + 1);
  if (modifiers.find_first_not_of("imnsuxADSUX") != std::string_view::npos) return text;
  const NodeId pattern =
      build_.node_with_text(Kind::Regex, build_[text].span, Symbol(written.substr(1, end - 1)));
  return contains(modifiers, "m") ? build_.flagged(pattern, ir::kMultiline) : pattern;
}

}  // namespace agentscan::parse::php
