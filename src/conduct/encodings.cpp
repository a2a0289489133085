#include "encodings.hpp"

#include <algorithm>

#include "agentscan/base/text.hpp"

namespace agentscan::conduct {
namespace {

std::optional<std::string> unpack(std::string_view digits, std::string_view alphabet, unsigned bits_each) {
  std::string bytes;
  unsigned pending = 0;
  unsigned bits = 0;
  for (const char digit : digits) {
    if (digit == '=' || digit == '\n' || digit == ' ') continue;
    const std::size_t value = alphabet.find(digit);
    if (value == std::string_view::npos) return std::nullopt;
    pending = (pending << bits_each) | static_cast<unsigned>(value);
    bits += bits_each;
    if (bits < 8) continue;
    bits -= 8;
    bytes += static_cast<char>((pending >> bits) & 0xFFU);
  }
  const bool is_printable = std::ranges::all_of(
      bytes, [](char byte) { return byte == '\n' || byte == '\t' || (byte >= ' ' && byte <= '~'); });
  return is_printable && !bytes.empty() ? std::optional(bytes) : std::nullopt;
}

}  // namespace

std::optional<std::string> decode_constant(std::string_view encoded) {
  if (auto text = unpack(to_lower(encoded), "0123456789abcdef", 4)) return text;
  std::string standard(encoded);
  std::ranges::replace(standard, '-', '+');
  std::ranges::replace(standard, '_', '/');
  return unpack(standard, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/", 6);
}

}  // namespace agentscan::conduct
