#include "agentscan/eval/text_context.hpp"

#include <algorithm>
#include <ranges>

#include "agentscan/base/text.hpp"
#include "agentscan/eval/value.hpp"

namespace agentscan::eval {

std::string with_ellipses(std::string_view text) {
  std::string shown;
  for (const char& letter : text) shown += letter == kHole ? "…" : std::string_view(&letter, 1);
  return shown;
}

std::string common_text(std::string_view left, std::string_view right) {
  if (left == right) return std::string(left);
  const auto head = static_cast<std::size_t>(std::ranges::mismatch(left, right).in1 - left.begin());
  std::string text(left.substr(0, head));
  left.remove_prefix(head);
  right.remove_prefix(head);
  const auto tail = static_cast<std::size_t>(
      std::ranges::mismatch(std::views::reverse(left), std::views::reverse(right)).in1 - left.rbegin());
  const std::string_view ending = left.substr(left.size() - tail);
  if (!text.ends_with(kHole) && !ending.starts_with(kHole)) text += kHole;
  return text.append(ending);
}

bool fixes_host(std::string_view before) {
  const auto scheme = before.find("//");
  // Without a scheme it is a relative reference, or follows a base that is not known.
  if (scheme == std::string_view::npos) return !trim(before).empty();
  const std::string_view authority = before.substr(scheme + 2);
  return authority.find_first_of("/?#") != std::string_view::npos || authority.ends_with(kHole);
}

char open_quote(std::string_view before) {
  char open = 0;
  for (std::size_t at = 0; at < before.size(); ++at) {
    const char letter = before[at];
    if (letter == '\\' && open != '\'') {
      ++at;
    } else if (letter == open) {
      open = 0;
    } else if (open == 0 && (letter == '\'' || letter == '"')) {
      open = letter;
    }
  }
  return open;
}

}  // namespace agentscan::eval
