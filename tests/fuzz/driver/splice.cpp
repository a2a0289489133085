#include "splice.hpp"

#include <cctype>

namespace agentscan::fuzz {
namespace {

bool is_in_word(unsigned char byte) { return std::isalnum(byte) != 0 || byte == '_' || byte >= 0x80; }

/// The first place from `at` on where a word, a sign or, with `by_lines`, a line starts.
std::size_t boundary(std::string_view text, std::size_t at, bool by_lines) {
  const auto is_inside = [&] {
    return by_lines ? text[at - 1] != '\n' : is_in_word(text[at - 1]) && is_in_word(text[at]);
  };
  while (at > 0 && at < text.size() && is_inside()) ++at;
  return std::min(at, text.size());
}

std::string_view some_of(std::string_view text, bool by_lines, std::minstd_rand& random) {
  const std::size_t start = boundary(text, random() % (text.size() + 1), by_lines);
  std::size_t end = start;
  for (auto count = random() % (random() % 4 == 0 ? 12 : 3); count > 0; --count)
    end = boundary(text, end + 1, by_lines);
  return text.substr(start, end - start);
}

/// The first pair of brackets from a random place on, with what it holds. Empty if there is none.
std::string_view some_brackets(std::string_view text, std::minstd_rand& random) {
  const std::size_t start = text.find_first_of("([{", random() % (text.size() + 1));
  int depth = 0;
  for (std::size_t at = start; at < text.size(); ++at) {
    if (text[at] == '(' || text[at] == '[' || text[at] == '{') ++depth;
    if ((text[at] == ')' || text[at] == ']' || text[at] == '}') && --depth == 0)
      return text.substr(start, at + 1 - start);
  }
  return {};
}

}  // namespace

std::string splice(std::string_view text, std::string_view donor, std::minstd_rand& random) {
  const bool by_lines = random() % 3 == 0;
  const std::string_view old = some_of(text, by_lines, random);
  const std::string_view gift = some_of(donor, by_lines, random);
  const auto start = static_cast<std::size_t>(old.data() - text.data());
  std::string result(text.substr(0, start));
  for (auto count = !by_lines && random() % 64 == 0 ? random() % 1200 : 1; count > 0; --count) result += gift;
  return result.append(text.substr(start + old.size()));
}

std::string deepen(std::string_view text, std::minstd_rand& random) {
  const std::string_view outer = some_brackets(text, random);
  if (outer.empty()) return std::string(text);
  const std::string_view content = outer.substr(1, outer.size() - 2);
  const std::string_view pair = some_brackets(content, random);
  const std::string_view inner = pair.empty() ? content : pair;
  std::string before(text.begin(), outer.begin());
  std::string after;
  for (int level = 0; level < 32; ++level) {
    before.append(outer.begin(), inner.begin());
    after.append(inner.end(), outer.end());
  }
  return before.append(inner).append(after).append(outer.end(), text.end());
}

}  // namespace agentscan::fuzz
