#include "encoded.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "agentscan/base/digits.hpp"
#include "letters.hpp"

namespace agentscan::prose {
namespace {

constexpr std::size_t kShortestRun = 20;
constexpr std::size_t kWrappedLine = 60;
constexpr std::size_t kFewestEscapes = 6;
constexpr unsigned char kNoDigit = 0xFF;

constexpr auto kBase64Digits = [] {
  std::array<unsigned char, 256> digits{};
  digits.fill(kNoDigit);
  for (unsigned char value = 0; value < 64; ++value)
    digits[static_cast<unsigned char>(kBase64Alphabet[value])] = value;
  digits['-'] = 62;
  digits['_'] = 63;
  return digits;
}();

std::optional<char32_t> number_in(std::string_view digits, int base) {
  std::uint32_t value = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value, base);
  if (error != std::errc() || end != digits.data() + digits.size() || value > 0x10FFFF) return std::nullopt;
  return value;
}

std::optional<char32_t> hex_at(std::string_view text, std::size_t at, std::size_t digits) {
  return at + digits <= text.size() ? number_in(text.substr(at, digits), 16) : std::nullopt;
}

bool is_base64(std::string_view text, std::size_t at) { return kBase64Digits[byte_at(text, at)] != kNoDigit; }

bool is_control(char32_t code) { return (code < ' ' && !is_blank(code)) || code == 0x7F; }

bool reads_as_words(std::string_view bytes) {
  const auto is_wide = [](char byte) { return static_cast<unsigned char>(byte) >= 0x80; };
  return (std::ranges::count(bytes, ' ') >= 2 || std::ranges::count_if(bytes, is_wide) >= 12) &&
         is_readable(bytes);
}

/// Stops at the first control character, so that an image costs nothing and padding hides nothing before it.
std::string from_base64(std::string_view run) {
  std::string bytes;
  unsigned bits = 0;
  unsigned count = 0;
  for (const char digit : run) {
    if (!is_base64({&digit, 1}, 0)) continue;
    bits = (bits << 6U) | kBase64Digits[static_cast<unsigned char>(digit)];
    count += 6;
    if (count < 8) continue;
    count -= 8;
    if (is_control((bits >> count) & 0xFFU)) break;
    bytes += static_cast<char>(bits >> count);
  }
  return bytes;
}

/// Each layer is shorter than the one around it, so this ends.
bool leads_to_words(std::string bytes) {
  while (!reads_as_words(bytes)) {
    if (bytes.size() < kShortestRun || !is_readable(bytes)) return false;
    bytes = from_base64(bytes);
  }
  return true;
}

/// Pairs of hex digits, with or without one separator between them.
HiddenText from_hex(std::string_view text, std::size_t begin) {
  HiddenText run{.begin = begin, .end = begin, .carrier = "hex", .is_encoded = true};
  std::size_t at = begin;
  while (const auto byte = hex_at(text, at, 2)) {
    run.text += static_cast<char>(*byte);
    run.end = at += 2;
    if (byte_at(text, at) == ' ' || byte_at(text, at) == ':') ++at;
  }
  return run;
}

/// Appends what the escape at this place stands for, and returns its length or 0.
std::size_t read_escape(std::string_view text, std::size_t at, std::string& plain) {
  const char32_t second = byte_at(text, at + 1);
  if (text[at] == '%' || (text[at] == '\\' && second == 'x')) {
    const std::size_t prefix = text[at] == '%' ? 1 : 2;
    const auto byte = hex_at(text, at + prefix, 2);
    if (byte) plain += static_cast<char>(*byte);
    return byte ? prefix + 2 : 0;
  }
  if (text[at] == '\\' && second == 'u') {
    const auto code = hex_at(text, at + 2, 4);
    if (code) append_utf8(plain, *code);
    return code ? 6 : 0;
  }
  const auto entity = text[at] == '&' ? read_entity(text.substr(at)) : std::nullopt;
  if (entity) append_utf8(plain, entity->value);
  return entity ? entity->bytes : 0;
}

/// A word with escapes in it, or escapes with single spaces between them.
HiddenText from_escapes(std::string_view text, std::size_t begin) {
  HiddenText run{.begin = begin, .end = begin, .carrier = "escapes", .is_encoded = true};
  std::size_t escapes = 0;
  bool after_escape = false;
  while (run.end < text.size()) {
    const std::size_t length = read_escape(text, run.end, run.text);
    const char byte = text[run.end];
    if (length == 0 && !is_alphanumeric(byte_at(text, run.end)) && byte != '.' && byte != '+' &&
        (byte != ' ' || !after_escape))
      break;
    if (length == 0) run.text += byte == '+' ? ' ' : byte;
    after_escape = length != 0;
    escapes += after_escape ? 1 : 0;
    run.end += std::max<std::size_t>(length, 1);
  }
  if (escapes < kFewestEscapes / 2) run.text.clear();
  return run;
}

std::size_t end_of_base64(std::string_view text, std::size_t at) {
  for (std::size_t line = at;; line = ++at) {
    while (is_base64(text, at)) ++at;
    if (at - line < kWrappedLine || (at - line) % 4 != 0 || byte_at(text, at) != '\n') return at;
  }
}

void find_base64_and_hex(std::string_view text, std::vector<HiddenText>& found) {
  // Any long run holds one of every few bytes, so most bytes are never looked at.
  for (std::size_t probe = kShortestRun - 1; probe < text.size(); probe += kShortestRun) {
    std::size_t begin = probe + 1;
    while (begin > 0 && is_base64(text, begin - 1)) --begin;
    if (begin > probe) continue;
    const std::size_t end = end_of_base64(text, begin);
    probe = end;
    if (end - begin < kShortestRun) continue;
    const std::string_view run = text.substr(begin, end - begin);
    if (HiddenText hex = from_hex(text.substr(0, end), begin + (run.starts_with("0x") ? 2 : 0));
        reads_as_words(hex.text)) {
      found.push_back(std::move(hex));
    } else if (std::string plain = from_base64(run); leads_to_words(plain)) {
      found.push_back({begin, end, std::move(plain), "base64", true});
    }
  }
}

/// Words in spaced hex have a `20` between them.
void find_spaced_hex(std::string_view text, std::vector<HiddenText>& found) {
  for (auto at = text.find("20 "); at != std::string_view::npos; at = text.find("20 ", at + 1)) {
    while (at >= 3 && text[at - 1] == ' ' && hex_at(text, at - 3, 2)) at -= 3;
    HiddenText run = from_hex(text, at);
    at = run.end;
    if (reads_as_words(run.text)) found.push_back(std::move(run));
  }
}

void find_escapes(std::string_view text, std::string_view start, std::vector<HiddenText>& found) {
  std::size_t done = 0;
  for (auto at = text.find(start); at != std::string_view::npos;
       at = text.find(start, std::max(at + 1, done))) {
    if (std::string one; read_escape(text, at, one) == 0) continue;
    std::size_t begin = at;
    while (begin > done && is_alphanumeric(byte_at(text, begin - 1))) --begin;
    HiddenText run = from_escapes(text, begin);
    done = run.end;
    if (reads_as_words(run.text)) found.push_back(std::move(run));
  }
}

}  // namespace

std::optional<CodePoint> read_entity(std::string_view text) {
  const std::size_t end = text.substr(0, 12).find(';');
  if (end == std::string_view::npos) return std::nullopt;
  const std::string_view name = text.substr(1, end - 1);
  constexpr auto kNamed = std::to_array<std::pair<std::string_view, char32_t>>({{"nbsp", ' '},
                                                                                {"shy", 0xAD},
                                                                                {"zwnj", 0x200C},
                                                                                {"zwj", 0x200D},
                                                                                {"lt", '<'},
                                                                                {"gt", '>'},
                                                                                {"amp", '&'}});
  std::optional<char32_t> code;
  if (name.starts_with("#x") || name.starts_with("#X")) {
    code = number_in(name.substr(2), 16);
  } else if (name.starts_with('#')) {
    code = number_in(name.substr(1), 10);
  }
  for (const auto& [known, value] : kNamed) {
    if (name == known) code = value;
  }
  return code ? std::optional(CodePoint{.value = *code, .bytes = end + 1}) : std::nullopt;
}

bool is_readable(std::string_view bytes) {
  if (bytes.empty()) return false;
  while (!bytes.empty()) {
    const CodePoint code = first_code_point(bytes);
    if (!code.valid || is_control(code.value)) return false;
    bytes.remove_prefix(code.bytes);
  }
  return true;
}

std::vector<HiddenText> find_encoded(std::string_view text) {
  std::vector<HiddenText> found;
  find_base64_and_hex(text, found);
  find_spaced_hex(text, found);
  for (const std::string_view start : {"%", "\\", "&#"}) find_escapes(text, start, found);
  return found;
}

}  // namespace agentscan::prose
