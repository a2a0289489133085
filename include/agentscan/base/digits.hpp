#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace agentscan {

// Bytes that are written in hexadecimal or Base64.

constexpr std::string_view kHexAlphabet = "0123456789abcdef";
constexpr std::string_view kBase64Alphabet =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

std::string to_hex(std::span<const unsigned char> bytes);

/// `alphabet` is one of the two above. Nothing if a character is neither in it nor to be passed over. Bits
/// that do not fill a last byte are dropped.
std::optional<std::string> from_digits(std::string_view digits, std::string_view alphabet,
                                       std::string_view passed_over);

}  // namespace agentscan
