#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace agentscan {

/// Lines and columns start at 1. Columns count Unicode code points.
struct Position {
  std::uint32_t line = 1;
  std::uint32_t column = 1;
};

/// Maps byte offsets to positions in text that outlives it.
class LineIndex {
 public:
  explicit LineIndex(std::string_view text);

  [[nodiscard]] Position position(std::uint32_t offset) const;
  /// Without its line ending.
  [[nodiscard]] std::string_view line(std::uint32_t number) const;

 private:
  std::string_view text_;
  std::vector<std::uint32_t> starts_;
};

/// Valid UTF-8 with `\n` line endings and no BOM, from UTF-8 or UTF-16 with any line endings. A stray
/// byte is read as Latin-1. Lines and columns stay those that an editor shows.
std::string decode_text(std::string bytes);

std::string_view trim(std::string_view text);
std::string to_lower(std::string_view text);
/// Keeps empty pieces.
std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(const std::vector<std::string>& pieces, std::string_view separator);

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// Only ASCII letters change.
inline std::string to_upper(std::string_view text) {
  std::string upper(text);
  for (char& letter : upper) {
    if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
  }
  return upper;
}

/// "a, b and c", or with another word before the last.
inline std::string series_of(const std::vector<std::string>& items, std::string_view word = "and") {
  if (items.size() < 2) return join(items, "");
  return join({items.begin(), items.end() - 1}, ", ") + ' ' + std::string(word) + ' ' + items.back();
}

}  // namespace agentscan
