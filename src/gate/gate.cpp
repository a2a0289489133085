#include "agentscan/gate/gate.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "agentscan/base/numbers.hpp"
#include "agentscan/base/plural.hpp"
#include "agentscan/base/text.hpp"

namespace agentscan::gate {
namespace {

using model::Severity;

struct Outcome {
  bool passed = true;
  std::string reason;
};

Outcome count_gate(std::ptrdiff_t count, const std::string& noun, Severity least, const std::string& flag) {
  const std::string level(name_of(least));
  const std::string subject = count == 0 ? "No " + noun : count_of(static_cast<std::size_t>(count), noun);
  const std::string range = least == Severity::Critical ? level : level + " or above";
  return {.passed = count == 0,
          .reason = subject + (count > 1 ? " are " : " is ") + range + " (" + flag + ' ' + level + ")."};
}

Outcome severity_gate(const std::vector<model::Finding>& findings, const Settings& settings,
                      const std::string& work) {
  if (!settings.fail_on) return {.reason = "Findings do not fail the " + work + " (--fail-on none)."};
  const auto count = std::ranges::count_if(
      findings, [&](const model::Finding& finding) { return fails(finding, settings); });
  return settings.fail_on_new
             ? count_gate(count, "new finding", *settings.fail_on, "--fail-on-new, --fail-on")
             : count_gate(count, "finding", *settings.fail_on, "--fail-on");
}

Outcome escalation_gate(const model::Comparison& comparison, Severity least) {
  const auto count = std::ranges::count_if(comparison.escalations, [&](const model::Escalation& one) {
    return !one.excuse && one.severity >= least;
  });
  return count_gate(count, "escalation", least, "--fail-on-escalation");
}

Outcome coverage_gate(const model::Coverage& coverage) {
  if (is_complete(coverage)) return {.reason = "Coverage is complete (--fail-on-incomplete)."};
  return {.passed = false, .reason = "Some code was not analysed, or only in part (--fail-on-incomplete)."};
}

Outcome scorecard_gate(int tenths, int least) {
  return {.passed = tenths >= least,
          .reason = "The scorecard is " + model::in_units(tenths) +
                    (tenths >= least ? ", not under " : ", under ") + model::in_units(least) +
                    " (--scorecard-fail-under)."};
}

Outcome policy_gate(const model::PolicyDecision& decision) {
  std::vector<std::string> ids;
  for (const model::PolicyMatch& match : decision.matches) {
    if (match.action == decision.outcome) ids.push_back(match.id);
  }
  const std::string by = " (" + (ids.empty() ? "default_action" : join(ids, ", ")) + ").";
  switch (decision.outcome) {
    case model::PolicyAction::Deny: return {.passed = false, .reason = "The policy denies it" + by};
    case model::PolicyAction::RequireReview: return {.reason = "The policy asks for a review" + by};
    case model::PolicyAction::Warn: return {.reason = "The policy warns" + by};
    default: return {.reason = "The policy allows it."};
  }
}

Outcome expiry_gate(const std::vector<model::Notice>& notices) {
  const auto count = static_cast<std::size_t>(
      std::ranges::count(notices, model::NoticeKind::ExpiredSuppression, &model::Notice::kind));
  return {.passed = count == 0,
          .reason = (count == 0 ? "No suppression" : count_of(count, "suppression")) +
                    (count > 1 ? " have" : " has") + " expired (--strict-suppressions)."};
}

Outcome plan_gate(const model::LiveRun& run) {
  if (count_trials(run, model::TrialEnd::Denied) > 0)
    return {.passed = false, .reason = "A command was denied."};
  if (count_trials(run, model::TrialEnd::Fail) > 0) return {.passed = false, .reason = "A command failed."};
  return {.reason = "No command was denied, and none failed."};
}

Outcome trial_coverage_gate(const model::LiveRun& run) {
  const std::string noun(trial_noun(run.scope));
  if (is_complete(run))
    return {.reason = "Every " + noun + " that applies was decided (--fail-on-incomplete)."};
  return {.passed = false, .reason = "Not every " + noun + " was decided (--fail-on-incomplete)."};
}

std::string what_is_open(const model::LiveRun& run) {
  const std::size_t count =
      count_trials(run, model::TrialEnd::Skipped) + count_trials(run, model::TrialEnd::Inconclusive);
  return count_of(count, trial_noun(run.scope)) + (count == 1 ? " was" : " were") +
         (run.scope == model::LiveScope::Plan ? " skipped" : " skipped or inconclusive") +
         " (see --fail-on-incomplete).";
}

/// Empty if the run can be relied on.
std::string why_unfinished(const model::LiveRun& run) {
  const std::string noun(trial_noun(run.scope));
  if (!run.stopped_by.empty())
    return "The run stopped early: " + run.stopped_by + (run.stopped_by.ends_with('.') ? "" : ".");
  if (const std::size_t errors = count_trials(run, model::TrialEnd::Error); errors > 0) {
    const std::string& first =
        std::ranges::find(run.trials, model::TrialEnd::Error, &model::Trial::end)->reason;
    return count_of(errors, noun) + " ended in an error" + (errors > 1 ? ". The first: " : ": ") + first +
           (first.ends_with('.') ? "" : ".");
  }
  return count_decided(run) == 0 ? "No " + noun + " was decided." : "";
}

/// The cause of a failure comes first.
model::Verdict verdict_from(std::vector<Outcome> outcomes) {
  std::ranges::stable_sort(outcomes, {}, &Outcome::passed);
  model::Verdict verdict{.passed = outcomes.front().passed};
  for (Outcome& outcome : outcomes) verdict.reasons.push_back(std::move(outcome.reason));
  return verdict;
}

}  // namespace

std::optional<int> tenths_in(std::string_view text) {
  const double number = exact_number<double>(text).value_or(-1);
  if (std::isnan(number) || number < 0 || number > 10) return std::nullopt;
  // A score of 7.2 is under 7.25, so the bar is 7.3.
  constexpr double kSlack = 1e-9;
  return static_cast<int>(std::ceil((number * 10) - kSlack));
}

bool fails(const model::Finding& finding, const Settings& settings) {
  if (!settings.fail_on || finding.status == model::Status::Suppressed) return false;
  return (settings.fail_on_new ? severity_of_new(finding) : finding.severity) >= settings.fail_on;
}

model::Verdict decide(const model::ScanResult& result, const Settings& settings) {
  std::vector<Outcome> outcomes = {severity_gate(result.findings, settings, "scan")};
  if (settings.fail_on_escalation && result.comparison)
    outcomes.push_back(escalation_gate(*result.comparison, *settings.fail_on_escalation));
  if (result.governance.policy) outcomes.push_back(policy_gate(*result.governance.policy));
  if (settings.scorecard_fail_under)
    outcomes.push_back(scorecard_gate(result.scores.scorecard.tenths, *settings.scorecard_fail_under));
  if (settings.fail_on_incomplete) outcomes.push_back(coverage_gate(result.coverage));
  if (settings.strict_suppressions) outcomes.push_back(expiry_gate(result.governance.notices));

  return verdict_from(std::move(outcomes));
}

LiveVerdict decide(const model::LiveRun& run, const model::ScanResult& result, const Settings& settings) {
  std::vector<Outcome> outcomes = {
      run.scope == model::LiveScope::Plan ? plan_gate(run) : severity_gate(result.findings, settings, "run")};
  if (result.governance.policy) outcomes.push_back(policy_gate(*result.governance.policy));
  if (settings.fail_on_incomplete) outcomes.push_back(trial_coverage_gate(run));
  if (settings.strict_suppressions) outcomes.push_back(expiry_gate(result.governance.notices));

  const bool fails_gate = !std::ranges::all_of(outcomes, &Outcome::passed);
  const bool is_refused = run.scope == model::LiveScope::Plan && !outcomes.front().passed;
  std::string fault = is_refused ? "" : why_unfinished(run);
  if (fault.empty()) {
    if (!fails_gate && !is_complete(run)) outcomes.push_back({.reason = what_is_open(run)});
    return {.verdict = verdict_from(std::move(outcomes))};
  }
  // "No finding is high" would read as a pass.
  std::erase_if(outcomes, [](const Outcome& outcome) { return outcome.passed; });
  outcomes.push_back({.passed = false, .reason = std::move(fault)});
  return {.verdict = verdict_from(std::move(outcomes)), .is_unfinished = !fails_gate};
}

}  // namespace agentscan::gate
