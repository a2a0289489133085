#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace agentscan::testing {

inline std::string repeated(std::string_view text, std::size_t count) {
  std::string result;
  while (count-- > 0) result += text;
  return result;
}

inline std::string utf16_bytes(std::u16string_view text, bool is_big_endian = false) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(is_big_endian ? unit >> 8U : unit & 0xFFU);
    bytes += static_cast<char>(is_big_endian ? unit & 0xFFU : unit >> 8U);
  }
  return bytes;
}

}  // namespace agentscan::testing
