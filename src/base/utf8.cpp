#include "agentscan/base/utf8.hpp"

#include <array>
#include <bit>

namespace agentscan {

CodePoint first_code_point(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80) return {.value = lead};

  const CodePoint stray{.value = lead, .valid = false};
  const auto bytes = static_cast<std::size_t>(std::countl_one(lead));
  if (bytes < 2 || bytes > 4 || bytes > text.size()) return stray;

  char32_t value = lead & (0x7FU >> bytes);
  for (const char next : text.substr(1, bytes - 1)) {
    const auto byte = static_cast<unsigned char>(next);
    if ((byte & 0xC0U) != 0x80U) return stray;
    value = (value << 6U) | (byte & 0x3FU);
  }
  static constexpr std::array<char32_t, 5> kLeastOfLength = {0, 0, 0x80, 0x800, 0x10000};
  const bool is_surrogate = value >= 0xD800 && value <= 0xDFFF;
  if (value < kLeastOfLength.at(bytes) || value > 0x10FFFF || is_surrogate) return stray;
  return {.value = value, .bytes = bytes};
}

void append_utf8(std::string& text, char32_t code_point) {
  if (code_point < 0x80) {
    text += static_cast<char>(code_point);
    return;
  }
  unsigned trailing = 1;
  if (code_point >= 0x800) ++trailing;
  if (code_point >= 0x10000) ++trailing;
  text += static_cast<char>((0xFF80U >> trailing) | (code_point >> (6 * trailing)));
  while (trailing-- > 0) text += static_cast<char>(0x80U | ((code_point >> (6 * trailing)) & 0x3FU));
}

}  // namespace agentscan
