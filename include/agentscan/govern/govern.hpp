#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "agentscan/govern/settings.hpp"

namespace agentscan::govern {

/// A file without it has no comment that excuses a finding.
constexpr std::string_view kCommentMark = "agentscan:";

/// Drops the findings that are not to be shown, sets the severities that the project chose, and lists the
/// rules in force.
void select_findings(model::ScanResult& result, const rules::Catalogue& catalogue, const Rulings& rulings,
                     bool all);
void select_escalations(std::vector<model::Escalation>& escalations, const Rulings& rulings);
/// Those that the project rates, turns off or excuses.
std::set<std::string> rules_named_in(const Rulings& rulings);

/// `pair_findings`, then `mark_existing`, for two stored reports.
std::vector<model::Finding> match_baseline(std::vector<model::Finding>& findings,
                                           const std::vector<model::Finding>& base);

struct Comments {
  const collect::SourceTree& tree;
  /// The files that hold `kCommentMark`.
  std::set<std::string> files;
  /// With a baseline: its findings, and what `pair_findings` gave.
  const std::vector<model::Finding>* base = nullptr;
  std::vector<const model::Finding*> earlier;
  /// With `--since`, a comment counts only where it did in the base.
  bool is_under_review = false;
};

/// Applies the suppressions to findings and escalations, and notes those that did nothing.
void suppress(model::ScanResult& result, const Rulings& rulings, const Comments& comments,
              const rules::Catalogue& catalogue);

/// Gives each finding the worst status and severity among its reaches, and puts the worst findings first.
void settle(std::vector<model::Finding>& findings);

// A live run brings its own rules, which are in no catalogue.

/// Adds the ids that a pattern such as `host/*` stands for.
void expand_live_patterns(Rulings& rulings, const std::vector<model::RuleInfo>& rules);
/// As `select_findings` with `all`, for the rules that the result lists.
void select_live_findings(model::ScanResult& result, const Rulings& rulings);
/// As `match_baseline`, for findings that are the same only if their fingerprints are.
std::vector<model::Finding> match_fingerprints(std::vector<model::Finding>& findings,
                                               const std::vector<model::Finding>& base);
/// It calls no suppression unused: the file also serves scans and other targets.
void suppress_live(model::ScanResult& result, const Rulings& rulings);

}  // namespace agentscan::govern
