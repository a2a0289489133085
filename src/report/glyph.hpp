#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace agentscan::report {

/// How one code point is shown.
struct Glyph {
  std::string shown;
  std::size_t columns = 1;
};

/// Removes the first code point of the text, which must not be empty.
Glyph take_glyph(std::string_view& text);

/// In capitals, with at least that many digits.
std::string hexadecimal(char32_t value, std::size_t digits);

}  // namespace agentscan::report
