#include <algorithm>
#include <string_view>

#include "javascript/grammar.hpp"

namespace agentscan::parse::javascript {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

std::string_view view(std::span<const char> lines) { return {lines.data(), lines.size()}; }

/// `export type * from` becomes `export * from`.
void mend_type_reexports(std::span<char> lines) {
  constexpr std::string_view kExport = "export ";
  constexpr std::string_view kForm = "export type *";
  for (std::size_t at = view(lines).find(kForm); at != kNowhere; at = view(lines).find(kForm, at + 1)) {
    std::ranges::fill(lines.subspan(at + kExport.size(), kForm.size() - kExport.size() - 1), ' ');
  }
}

/// `import('x')` becomes one word where it stands in a type: after `typeof`, or first in type arguments.
void mend_import_types(std::span<char> lines) {
  constexpr std::string_view kImport = "import(";
  const std::string_view text = view(lines);
  for (std::size_t at = text.find(kImport); at != kNowhere; at = text.find(kImport, at + 1)) {
    const std::string_view before = text.substr(0, text.substr(0, at).find_last_not_of(" \t\n") + 1);
    if (!before.ends_with("typeof") && !before.ends_with('<')) continue;
    const std::size_t close = text.find(')', at);
    if (close == kNowhere) return;
    std::ranges::fill(lines.subspan(at, close + 1 - at), '_');
  }
}

/// A lone `&`, which the grammars reject in markup, becomes `|`, which is valid wherever `&` is.
void mend_ampersands(std::span<char> lines) {
  const std::string_view text = view(lines);
  for (std::size_t at = text.find('&'); at != kNowhere; at = text.find('&', at + 1)) {
    if (text.substr(at).starts_with("&&")) {
      ++at;
    } else {
      lines[at] = '|';
    }
  }
}

}  // namespace

void mend(std::string& text, std::span<const Span> lines) {
  // An error that these cause may be reported on another line, and they are harmless elsewhere.
  mend_type_reexports(text);
  mend_import_types(text);
  for (const Span each : lines) mend_ampersands(std::span(text).subspan(each.begin, each.end - each.begin));
}

}  // namespace agentscan::parse::javascript
