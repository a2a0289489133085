#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "agentscan/base/enum_names.hpp"
#include "agentscan/model/location.hpp"

namespace agentscan::model {

enum class SkipReason : std::uint8_t {
  // Left out on purpose.
  Ignored,
  Excluded,
  Test,
  Vendored,
  // Should have been analysed, and was not.
  UnsupportedLanguage,
  Binary,
  SpecialFile,
  LinkLoop,
  LinkOutsideTree,
  Unreadable,
  Minified,
  TooLarge,
  ParserLimit
};
constexpr auto names_of(SkipReason /*tag*/) {
  return std::to_array<std::string_view>({"ignored", "excluded", "test", "vendored", "unsupported-language",
                                          "binary", "special-file", "link-loop", "link-outside-tree",
                                          "unreadable", "minified", "too-large", "parser-limit"});
}
constexpr bool is_deliberate(SkipReason reason) { return reason <= SkipReason::Vendored; }

struct Skip {
  /// A folder ends with `/`.
  std::string file;
  SkipReason reason = SkipReason::Ignored;
  std::string detail;
};

/// A `detail` that other layers ask for, since such a link hides nothing.
constexpr const char* kBrokenLink = "a broken link";

enum class GapKind : std::uint8_t {
  SyntaxError,
  UnresolvedHandler,
  UnresolvedName,
  UnresolvedTools,
  AnalysisLimit,
  UnreadImport,
  UnreadDependencies,
  AdvisoriesUnchecked,
  LevelSkipped,
  LevelPartial
};
constexpr auto names_of(GapKind /*tag*/) {
  return std::to_array<std::string_view>(
      {"syntax-error", "unresolved-handler", "unresolved-name", "unresolved-tools", "analysis-limit",
       "unread-import", "unread-dependencies", "advisories-unchecked", "level-skipped", "level-partial"});
}

/// Something in a scanned file that was analysed only in part.
struct Gap {
  Location location;
  GapKind kind = GapKind::SyntaxError;
  std::string detail;

  friend auto operator<=>(const Gap&, const Gap&) = default;
};

struct Coverage {
  /// Source files that were read and searched for agent code.
  std::size_t files_scanned = 0;
  /// Those that hold agent code or that it imports.
  std::size_t files_parsed = 0;
  /// Files that are not source code.
  std::size_t other_files = 0;
  /// Both sorted by file.
  std::vector<Skip> skipped;
  std::vector<Gap> gaps;
};

/// False when something that should have been analysed was not.
bool is_complete(const Coverage& coverage);

}  // namespace agentscan::model
