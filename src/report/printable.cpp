#include "agentscan/report/printable.hpp"

#include "agentscan/base/utf8.hpp"
#include "characters.hpp"
#include "glyph.hpp"

namespace agentscan::report {
namespace {

std::string spelled_out(const CodePoint& next) {
  if (next.value == '\n') return "\\n";
  if (next.value == '\t') return "\\t";
  if (next.bytes == 1) return "\\x" + hexadecimal(next.value, 2);
  return "\\u{" + hexadecimal(next.value, 4) + "}";
}

}  // namespace

std::string hexadecimal(char32_t value, std::size_t digits) {
  constexpr std::string_view kDigits = "0123456789ABCDEF";
  std::string reversed;
  for (; value != 0 || reversed.size() < digits; value >>= 4U) reversed += kDigits[value & 0xFU];
  return {reversed.rbegin(), reversed.rend()};
}

Glyph take_glyph(std::string_view& text) {
  const CodePoint next = first_code_point(text);
  Glyph glyph{.shown = std::string(text.substr(0, next.bytes)), .columns = columns_of(next.value)};
  if (!next.valid || is_invisible(next.value) || starts_ci_command(text)) {
    glyph.shown = spelled_out(next);
    glyph.columns = glyph.shown.size();
  }
  text.remove_prefix(next.bytes);
  return glyph;
}

std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) shown += take_glyph(text).shown;
  return shown;
}

std::size_t display_width(std::string_view text) {
  std::size_t columns = 0;
  while (!text.empty()) {
    const CodePoint next = first_code_point(text);
    columns += columns_of(next.value);
    text.remove_prefix(next.bytes);
  }
  return columns;
}

}  // namespace agentscan::report
