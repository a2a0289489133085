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

}  // namespace

void mend(std::string& text, std::span<const Span> /*lines*/) {
  // The list may open on an earlier line than the error, so every line is tried.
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
