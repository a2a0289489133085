#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace agentscan {

constexpr char32_t kReplacementCharacter = 0xFFFD;

struct CodePoint {
  /// For a byte that starts no valid sequence, that byte.
  char32_t value = 0;
  std::size_t bytes = 1;
  bool valid = true;
};

/// The text must not be empty.
CodePoint first_code_point(std::string_view text);

void append_utf8(std::string& text, char32_t code_point);

}  // namespace agentscan
