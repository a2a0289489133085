#include <algorithm>

#include "agentscan/base/text.hpp"
#include "grammar.hpp"

namespace agentscan::parse::csharp {
namespace {

void mend_words(std::span<char> line) {
  const std::string_view text(line.data(), line.size());
  // `required` is a keyword only before a type.
  constexpr std::string_view kRequired = "required";
  for (std::size_t at = text.find(kRequired); at != std::string_view::npos;
       at = text.find(kRequired, at + 1)) {
    const std::size_t next = text.find_first_not_of(' ', at + kRequired.size());
    if (next != std::string_view::npos && contains(".=),;?[!", text.substr(next, 1))) line[at] = '_';
  }
  constexpr std::string_view kEmpty = "$\"\"";
  for (std::size_t at = text.find(kEmpty); at != std::string_view::npos; at = text.find(kEmpty, at + 1)) {
    if (!text.substr(at + kEmpty.size()).starts_with('"')) line[at] = ' ';
  }
}

/// The grammar takes a directive only between whole statements or members, and not on the last line.
/// This blanks them all, and keeps the first side of each `#if`.
void drop_directives(std::string& text) {
  int skipped_depth = 0;
  for (std::size_t begin = 0; begin < text.size();) {
    const std::size_t length = std::min(text.find('\n', begin), text.size()) - begin;
    const std::string_view line = trim(std::string_view(text).substr(begin, length));
    if (skipped_depth > 0 ? line.starts_with("#if") : line.starts_with("#el")) ++skipped_depth;
    if (skipped_depth > 0 && line.starts_with("#endif")) --skipped_depth;
    if (skipped_depth > 0 || line.starts_with('#')) text.replace(begin, length, length, ' ');
    begin += length + 1;
  }
}

}  // namespace

void mend(std::string& text, std::span<const Span> lines) {
  bool has_directive = false;
  for (const Span line : lines) {
    mend_words(std::span(text).subspan(line.begin, line.end - line.begin));
    has_directive |= trim(std::string_view(text).substr(line.begin, line.end - line.begin)).starts_with('#');
  }
  if (has_directive) drop_directives(text);
}

}  // namespace agentscan::parse::csharp
