#include "agentscan/base/digits.hpp"
#include <bit>

namespace agentscan {

std::string to_hex(std::span<const unsigned char> bytes) {
  std::string hex;
  hex.reserve(2 * bytes.size());
  for (const unsigned char byte : bytes) hex += {kHexAlphabet[byte >> 4U], kHexAlphabet[byte & 0xFU]};
  return hex;
}

std::optional<std::string> from_digits(std::string_view digits, std::string_view alphabet,
                                       std::string_view passed_over) {
  const auto bits_each = static_cast<unsigned>(std::countr_zero(alphabet.size()));
  std::string bytes;
  unsigned pending = 0;
  unsigned bits = 0;
  for (const char digit : digits) {
    if (passed_over.find(digit) != std::string_view::npos) continue;
    const std::size_t value = alphabet.find(digit);
    if (value == std::string_view::npos) return std::nullopt;
    pending = (pending << bits_each) | static_cast<unsigned>(value);
    bits += bits_each;
    if (bits < 8) continue;
    bits -= 8;
    bytes += static_cast<char>((pending >> bits) & 0xFFU);
  }
  return bytes;
}

}  // namespace agentscan
