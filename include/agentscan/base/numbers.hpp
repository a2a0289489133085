#pragma once

#include <charconv>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace agentscan {

/// Nothing unless all of the text is a number that fits. It may have no spaces, and no `+`.
template <typename Number>
std::optional<Number> exact_number(std::string_view text) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

/// The number with which the text starts, or 0 if there is none that fits.
template <typename Number>
Number leading_number(std::string_view text) {
  Number number{};
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

/// Bytes past the end count as zeros.
inline std::uint64_t little_endian(std::string_view bytes, std::uint64_t at, std::size_t width) {
  const std::string_view digits = at < bytes.size() ? bytes.substr(at, width) : std::string_view();
  std::uint64_t number = 0;
  for (std::size_t digit = digits.size(); digit-- > 0;)
    number = (number << 8U) | static_cast<unsigned char>(digits[digit]);
  return number;
}

}  // namespace agentscan
