#include "lower/escapes.hpp"

#include <charconv>
#include <cstdint>
#include "agentscan/base/utf8.hpp"

namespace agentscan::parse {
namespace {

std::optional<Digits> read_digits(std::string_view text, int base) {
  std::uint32_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base);
  if (error != std::errc()) return std::nullopt;
  return Digits{.value = value, .length = static_cast<std::size_t>(end - text.data())};
}

}  // namespace

std::optional<Digits> read_hex(std::string_view text, std::size_t length) {
  const std::optional<Digits> digits = read_digits(text.substr(0, length), 16);
  return digits && digits->length == length ? digits : std::nullopt;
}

std::optional<Digits> read_octal(std::string_view text) { return read_digits(text.substr(0, 3), 8); }

std::optional<char> control_character(char letter) {
  switch (letter) {
    case 'b': return '\b';
    case 'f': return '\f';
    case 'n': return '\n';
    case 'r': return '\r';
    case 't': return '\t';
    case 'v': return '\v';
    default: return std::nullopt;
  }
}

void append_character(std::string& text, char32_t code_point) {
  const bool is_valid = code_point < 0xD800 || (code_point > 0xDFFF && code_point <= 0x10FFFF);
  append_utf8(text, is_valid ? code_point : kReplacementCharacter);
}

}  // namespace agentscan::parse
