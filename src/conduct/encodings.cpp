#include "encodings.hpp"

#include <algorithm>

#include "agentscan/base/digits.hpp"
#include "agentscan/base/text.hpp"

namespace agentscan::conduct {
namespace {

std::optional<std::string> printable_from(std::string_view digits, std::string_view alphabet) {
  const std::string bytes = from_digits(digits, alphabet, "=\n ").value_or("");
  const bool is_printable = std::ranges::all_of(
      bytes, [](char byte) { return byte == '\n' || byte == '\t' || (byte >= ' ' && byte <= '~'); });
  return is_printable && !bytes.empty() ? std::optional(bytes) : std::nullopt;
}

}  // namespace

std::optional<std::string> decode_constant(std::string_view encoded) {
  if (auto text = printable_from(to_lower(encoded), kHexAlphabet)) return text;
  std::string standard(encoded);
  std::ranges::replace(standard, '-', '+');
  std::ranges::replace(standard, '_', '/');
  return printable_from(standard, kBase64Alphabet);
}

}  // namespace agentscan::conduct
