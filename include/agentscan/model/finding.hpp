#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "agentscan/base/enum_names.hpp"
#include "agentscan/base/lists.hpp"
#include "agentscan/model/dependency.hpp"
#include "agentscan/model/fix.hpp"
#include "agentscan/model/location.hpp"

namespace agentscan::model {

enum class Severity : std::uint8_t { Info, Low, Medium, High, Critical };
constexpr auto names_of(Severity /*tag*/) {
  return std::to_array<std::string_view>({"info", "low", "medium", "high", "critical"});
}

enum class Confidence : std::uint8_t { Low, Medium, High };
constexpr auto names_of(Confidence /*tag*/) {
  return std::to_array<std::string_view>({"low", "medium", "high"});
}

enum class Status : std::uint8_t { New, Existing, Suppressed };
constexpr auto names_of(Status /*tag*/) {
  return std::to_array<std::string_view>({"new", "existing", "suppressed"});
}

/// What reports say about a rule.
struct RuleInfo {
  std::string id;
  std::string title;
  Severity severity = Severity::Low;
  Confidence confidence = Confidence::High;
  /// Reported only with `--all`.
  bool opt_in = false;
  std::vector<std::string> cwe;
  std::vector<std::string> owasp;
  std::vector<std::string> aitech;
  std::string why;
  std::string fix;
};

struct TraceStep {
  Location location;
  std::string note;
  /// The whole first line of `location`, with secrets masked but nothing escaped.
  std::string source_line;
};

/// Why a finding or an escalation is suppressed.
struct Excuse {
  std::string reason;
  std::string owner;
  /// `YYYY-MM-DD`, or empty.
  std::string expires;
  /// Where it is written.
  Location location;
  bool is_comment = false;
};

/// How one tool reaches a finding.
struct Reach {
  std::string tool;
  Location tool_location;
  Severity severity = Severity::Low;
  bool needs_approval = false;
  /// The agents that hold the tool, and the MCP server that offers it.
  std::vector<std::string> agents;
  std::string server;
  Status status = Status::New;
  std::optional<Excuse> excuse;
};

struct Finding {
  std::string rule;
  /// The worst over the reaches that are not suppressed.
  Severity severity = Severity::Low;
  Confidence confidence = Confidence::High;
  std::string message;
  Location location;
  /// As in `TraceStep`.
  std::string source_line;
  /// Why the severity or confidence differs from the rule's, such as what a weak guard misses.
  std::vector<std::string> notes;
  /// Worst first.
  std::vector<Reach> reaches;
  /// Source to sink for the first of `reaches`. Empty unless the finding is a flow.
  std::vector<TraceStep> trace;
  std::string fingerprint;
  /// The first among its reaches, in the order of `Status`.
  Status status = Status::New;
  /// Set if it is suppressed.
  std::optional<Excuse> excuse;
  std::optional<Advisory> advisory;
  /// Only where a report shows fixes.
  std::optional<Fix> fix;
};

/// The worst severity of what is new in it, and not suppressed.
std::optional<Severity> severity_of_new(const Finding& finding);

/// Each name once, the worst first.
inline std::vector<std::string> tools_reaching(const Finding& finding) {
  std::vector<std::string> names;
  for (const Reach& reach : finding.reaches) add_once(names, reach.tool);
  return names;
}

}  // namespace agentscan::model
