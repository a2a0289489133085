#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace agentscan::testing {

constexpr std::string_view kBase62 = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
constexpr std::string_view kHex = "0123456789abcdef";

/// Tokens are made at run time, so that no file of the project looks as if it held one.
inline std::string made_up(std::size_t size, std::string_view alphabet = kBase62, std::uint64_t seed = 1) {
  std::string text;
  while (text.size() < size) {
    seed = seed * 6364136223846793005ULL + 1442695040888963407ULL;
    text += alphabet[(seed >> 33U) % alphabet.size()];
  }
  return text;
}

inline std::string pem(const std::string& body) {
  const std::string label = std::string("PRIVATE") + " KEY-----";
  return "-----BEGIN " + label + body + "-----END " + label;
}

inline std::string key_lines(const std::string& between) {
  std::string body = between;
  for (std::uint64_t line = 0; line < 8; ++line) body += made_up(64, kBase62, line + 50) + between;
  return body;
}

}  // namespace agentscan::testing
