#include <string_view>

#include "agentscan/base/text.hpp"
#include "python/grammar.hpp"

namespace agentscan::parse::python {
namespace {

bool declares_type_parameters(std::string_view before_bracket) {
  const std::string_view head = trim(before_bracket);
  return head.find_first_of("(=:") == std::string_view::npos &&
         (head.starts_with("def ") || head.starts_with("async def ") || head.starts_with("class ") ||
          head.starts_with("type "));
}

/// Turns each default in the list that opens at `at` into a bound: `[T = int]` becomes `[T : int]`.
/// Returns where the list ends.
std::size_t mend_type_parameters(std::string& text, std::size_t at) {
  for (int depth = 0; at < text.size(); ++at) {
    if (text[at] == '[' || text[at] == '(') ++depth;
    if ((text[at] == ']' || text[at] == ')') && --depth == 0) break;
    if (text[at] == '=' && depth == 1) text[at] = ':';
  }
  return at;
}

/// The grammar rejects a star before a bracket in a bare tuple, as in `return *[1], 2`, but accepts a sign.
void mend_stars(std::string& text, Span line) {
  for (std::size_t at = line.begin + 1; at + 1 < line.end; ++at) {
    if (text[at] != '*' || (text[at + 1] != '[' && text[at + 1] != '(')) continue;
    const std::string_view before = std::string_view(text).substr(0, text.find_last_not_of(' ', at - 1) + 1);
    for (const std::string_view opener : {"=", ",", "[", "return", "yield", " in"}) {
      if (before.ends_with(opener)) text[at] = '+';
    }
  }
}

}  // namespace

void mend(std::string& text, std::span<const Span> lines) {
  for (const Span line : lines) mend_stars(text, line);
  // A list of type parameters may open on an earlier line than its error, so every line is tried.
  for (std::size_t line = 0; line < text.size();) {
    std::size_t at = text.find_first_of("[\n", line);
    if (at == std::string::npos) return;
    if (text[at] == '[' && declares_type_parameters(std::string_view(text).substr(line, at - line))) {
      at = mend_type_parameters(text, at);
    }
    at = text.find('\n', at);
    if (at == std::string::npos) return;
    line = at + 1;
  }
}

}  // namespace agentscan::parse::python
