#pragma once

#include "agentscan/base/utc_time.hpp"
#include "sheet.hpp"
#include "timeline.hpp"

// What several answers show, each in words and in JSON.
namespace agentscan::registry {

/// How much of an id or a commit is shown.
constexpr std::size_t kShortId = 8;

std::string place_of(const model::Location& location);
/// Such as `shell/execute, network/read`.
std::string capability_words(const std::vector<model::Capability>& capabilities);

/// Such as `project bot` or `agent oncall of bot`.
std::string title_of(const Subject& subject);
std::vector<report::HistoryFact> facts_of(const Subject& subject);
void write_subject(report::JsonWriter& json, const Subject& subject);

/// Such as `3, at 2026-03-01T09:30:00Z, commit 1a2b3c4 on main`.
std::string scan_words(const StoredScan& scan);
void write_scan(report::JsonWriter& json, const StoredScan& scan);

struct LiveSummary {
  std::optional<int> score;
  std::size_t decided = 0;
  std::size_t planned = 0;
};

/// What a scan came to. The counts are the subject's and leave out what is suppressed; the rest is the
/// project's.
struct Summary {
  report::HistoryScan point;
  bool is_complete = true;
  std::size_t agents = 0;
  std::size_t tools = 0;
  std::size_t suppressed = 0;
  std::optional<LiveSummary> live;
};

Summary summary_of(const StoredScan& scan, const model::ScanResult& result);
std::string verdict_words(const Summary& summary);
/// Such as `1 critical, 2 low`.
std::string severity_words(const Summary& summary);
void write_summary(report::JsonWriter& json, const Summary& summary);

/// Indexed by `Standing`.
using StandingCounts = std::array<std::size_t, names_of(Standing{}).size()>;
StandingCounts count_standings(const std::vector<TrackedFinding>& findings);
/// Such as `1 new, 3 existing`.
std::string standing_words(const StandingCounts& counts);
void write_standings(report::JsonWriter& json, const StandingCounts& counts);

Table findings_table(const std::vector<TrackedFinding>& findings);
void write_findings(report::JsonWriter& json, const std::vector<TrackedFinding>& findings);

Table notes_table(const std::vector<std::string>& notes);

/// The result as a JSON report, under the key `evidence`.
void write_evidence(report::JsonWriter& json, const model::ScanResult& result);

}  // namespace agentscan::registry
