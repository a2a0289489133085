#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace agentscan::parse {

/// A number read from the start of some text.
struct Digits {
  char32_t value = 0;
  std::size_t length = 0;
};

/// Exactly `length` hexadecimal digits.
std::optional<Digits> read_hex(std::string_view text, std::size_t length);
/// One to three octal digits.
std::optional<Digits> read_octal(std::string_view text);
/// The character that `\b`, `\f`, `\n`, `\r`, `\t` or `\v` stands for.
std::optional<char> control_character(char letter);
/// A surrogate or a value beyond Unicode becomes U+FFFD, so that the text stays valid.
void append_character(std::string& text, char32_t code_point);

}  // namespace agentscan::parse
