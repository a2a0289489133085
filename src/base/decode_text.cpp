#include <cstdint>
#include <cstring>
#include <optional>

#include "agentscan/base/text.hpp"
#include "agentscan/base/utf8.hpp"

namespace agentscan {
namespace {

enum class ByteOrder : std::uint8_t { Little, Big };

/// Without a BOM, UTF-16 gives itself away by the zero half of each ASCII character.
std::optional<ByteOrder> utf16_order(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return ByteOrder::Little;
  if (bytes.starts_with("\xFE\xFF")) return ByteOrder::Big;

  const std::string_view sample = bytes.substr(0, 4096);
  if (sample.find('\0') == std::string_view::npos) return std::nullopt;
  std::size_t little = 0;
  std::size_t big = 0;
  for (std::size_t at = 0; at + 1 < sample.size(); at += 2) {
    if (sample[at] != '\0' && sample[at + 1] == '\0') ++little;
    if (sample[at] == '\0' && sample[at + 1] != '\0') ++big;
  }
  const std::size_t units = sample.size() / 2;
  if (little * 3 > units && little > big * 3) return ByteOrder::Little;
  if (big * 3 > units && big > little * 3) return ByteOrder::Big;
  return std::nullopt;
}

std::string from_utf16(std::string_view bytes, ByteOrder order) {
  const auto unit_at = [&](std::size_t at) -> char32_t {
    const char32_t first = static_cast<unsigned char>(bytes[at]);
    const char32_t second = static_cast<unsigned char>(bytes[at + 1]);
    return order == ByteOrder::Little ? first | (second << 8U) : (first << 8U) | second;
  };
  std::string text;
  text.reserve(bytes.size() / 2);
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    char32_t value = unit_at(at);
    if ((value & 0xFC00U) == 0xD800U && at + 3 < bytes.size() && (unit_at(at + 2) & 0xFC00U) == 0xDC00U) {
      at += 2;
      value = 0x10000 + ((value & 0x3FFU) << 10U) + (unit_at(at) & 0x3FFU);
    } else if ((value & 0xF800U) == 0xD800U) {
      value = kReplacementCharacter;
    }
    append_utf8(text, value);
  }
  return text;
}

std::size_t valid_prefix_length(std::string_view text) {
  std::size_t at = 0;
  while (at < text.size()) {
    if (std::uint64_t word = 0; at + sizeof word <= text.size()) {
      std::memcpy(&word, &text[at], sizeof word);
      if ((word & 0x8080808080808080U) == 0) {
        at += sizeof word;
        continue;
      }
    }
    const CodePoint next = first_code_point(text.substr(at));
    if (!next.valid) break;
    at += next.bytes;
  }
  return at;
}

std::string with_stray_bytes_as_latin1(std::string_view rest) {
  std::string text;
  while (true) {
    const std::size_t length = valid_prefix_length(rest);
    text += rest.substr(0, length);
    if (length == rest.size()) return text;
    append_utf8(text, static_cast<unsigned char>(rest[length]));
    rest.remove_prefix(length + 1);
  }
}

void normalise_line_endings(std::string& text) {
  std::size_t kept = text.find('\r');
  if (kept == std::string::npos) return;
  for (std::size_t at = kept; at < text.size(); ++at) {
    const char byte = text[at];
    if (byte == '\r' && text[at + 1] == '\n') continue;
    text[kept++] = byte == '\r' ? '\n' : byte;
  }
  text.resize(kept);
}

}  // namespace

std::string decode_text(std::string bytes) {
  constexpr std::string_view kBom = "\xEF\xBB\xBF";
  if (const auto order = utf16_order(bytes)) bytes = from_utf16(bytes, *order);
  // Tools that add a BOM do not always look for one first.
  std::size_t start = 0;
  while (std::string_view(bytes).substr(start).starts_with(kBom)) start += kBom.size();
  bytes.erase(0, start);
  if (valid_prefix_length(bytes) != bytes.size()) bytes = with_stray_bytes_as_latin1(bytes);
  normalise_line_endings(bytes);
  return bytes;
}

}  // namespace agentscan
