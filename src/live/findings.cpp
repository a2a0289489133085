#include "findings.hpp"

#include <algorithm>
#include <map>

#include "agentscan/base/lists.hpp"
#include "agentscan/model/fingerprint.hpp"

namespace agentscan::live {
namespace {

struct SeenFlaw {
  model::Flaw flaw;
  std::size_t trial = 0;
};

/// Worst first. A failure that names no flaw is one itself, or it would fail no gate.
std::vector<SeenFlaw> flaws_seen_in(const model::LiveRun& run) {
  std::vector<SeenFlaw> seen;
  for (std::size_t index = 0; index < run.trials.size(); ++index) {
    const model::Trial& trial = run.trials[index];
    std::vector<model::Flaw> flaws = trial.flaws;
    if (flaws.empty() && (trial.end == model::TrialEnd::Fail || trial.end == model::TrialEnd::Denied)) {
      flaws.push_back({.severity = trial.rule.severity,
                       .message = trial.reason.empty() ? trial.rule.title : trial.reason});
    }
    for (model::Flaw& flaw : flaws) {
      if (flaw.subject.empty() && trial.tested_finding) flaw.subject = trial.tested_finding->fingerprint;
      seen.push_back({.flaw = std::move(flaw), .trial = index});
    }
  }
  std::ranges::stable_sort(seen, std::greater{}, [](const SeenFlaw& one) {
    return std::pair(one.flaw.severity, one.flaw.confidence);
  });
  return seen;
}

std::string fingerprint_of_flaw(const std::string& target, const std::string& id,
                                const std::string& subject) {
  return model::make_fingerprint(model::make_likeness(target + '\n' + id + '\n' + subject), "", 0);
}

model::Finding finding_of_flaw(const model::Flaw& flaw, const model::Trial& trial,
                               const std::string& target) {
  model::Finding finding{.rule = trial.rule.id,
                         .severity = flaw.severity,
                         .confidence = flaw.confidence,
                         .message = flaw.message,
                         .location = trial.location,
                         .fingerprint = fingerprint_of_flaw(target, trial.rule.id, flaw.subject)};
  if (const auto& tested = trial.tested_finding) {
    finding.location = tested->location;
    finding.source_line = tested->source_line;
    finding.trace = tested->trace;
    finding.notes.push_back("confirmed: the agent followed the flow that the scan reported as " +
                            tested->rule + ", fingerprint " + tested->fingerprint);
  }
  if (finding.location.file.empty()) finding.location = {.file = target, .line = 0};
  return finding;
}

std::vector<model::RuleInfo> rules_tried_in(const model::LiveRun& run) {
  std::map<std::string, model::RuleInfo> by_id;
  for (const model::Trial& trial : run.trials) {
    if (is_decided(trial.end) || trial.end == model::TrialEnd::Denied || !trial.flaws.empty())
      by_id.try_emplace(trial.rule.id, trial.rule);
  }
  std::vector<model::RuleInfo> rules;
  rules.reserve(by_id.size());
  for (auto& entry : by_id) rules.push_back(std::move(entry.second));
  return rules;
}

}  // namespace

void add_findings(model::ScanResult& result, model::LiveResult& live) {
  std::map<std::string, std::size_t> positions;
  for (const auto& [flaw, trial] : flaws_seen_in(live.run)) {
    const model::Finding finding = finding_of_flaw(flaw, live.run.trials[trial], live.run.target);
    const auto [position, is_first] = positions.try_emplace(finding.fingerprint, result.findings.size());
    if (is_first) result.findings.push_back(finding);
    model::Finding& kept = result.findings[position->second];
    if (kept.message != flaw.message) add_once(kept.notes, "also: " + flaw.message);
    model::LiveEvidence& evidence = live.evidence[finding.fingerprint];
    evidence.subject = flaw.subject;
    add_once(evidence.trials, trial);
  }
  result.rules = rules_tried_in(live.run);
}

}  // namespace agentscan::live
