#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "agentscan/model/scan_result.hpp"
#include "agentscan/report/display.hpp"

// What the reports for people say of a baseline, suppressions and scores. Nothing here is escaped.
namespace agentscan::report {

constexpr std::string_view kPendingSettingsTitle =
    "Settings to review, which have no effect until they are merged";

/// A subject that may do more than before, or that tells the model something else.
struct Widening {
  const model::SubjectChange* change = nullptr;
  /// Worst first, without those that are suppressed.
  std::vector<const model::Escalation*> escalations;
};

struct ChangeListing {
  /// Worst first.
  std::vector<Widening> widenings;
  /// "new: tool:a, tool:b" for each kind of change that needs no closer look.
  std::vector<std::string> others;
};
ChangeListing list_changes(const model::Comparison& comparison, Verbosity verbosity);

/// "filesystem/read -> shell/execute". Empty if the two read alike.
std::string before_and_after(const model::SubjectChange& change);
/// The old description and the new. Long ones are cut to where they start to differ.
std::pair<std::string, std::string> descriptions_of(const model::SubjectChange& change, Verbosity verbosity);

/// A finding, a reach or an escalation that is suppressed.
struct Excused {
  model::Severity severity = model::Severity::Low;
  std::string rule;
  model::Location location;
  /// The reason, the owner, the expiry and where it is written.
  std::string why;
};
std::vector<Excused> list_excused(const model::ScanResult& result);

/// Worst first.
std::vector<const model::Finding*> findings_with(const model::ScanResult& result, model::Status status);
std::vector<std::string> places_of(const model::PolicyMatch& match);

/// What stands after the verdict at the top of a report: the worst escalation and the worst finding.
std::vector<std::string> worst_of(const model::ScanResult& result);
/// "Since main: 1 escalation, 2 new findings, 3 existing, 1 resolved, 1 suppressed". Empty if there is no
/// baseline and nothing is suppressed.
std::string count_statuses(const model::ScanResult& result, Verbosity verbosity);
/// False where there was nothing to score.
bool has_scores(const model::ScanResult& result);
/// "Scorecard 7.5/10, posture 96/100".
std::string describe(const model::Scores& scores);

/// The parts of the boundary that are not empty, with their titles.
std::vector<std::pair<std::string, std::vector<std::string>>> parts_of(const model::Assurance& assurance);

}  // namespace agentscan::report
