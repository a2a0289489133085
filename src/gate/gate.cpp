#include "agentscan/gate/gate.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "agentscan/base/plural.hpp"

namespace agentscan::gate {
namespace {

struct Outcome {
  bool passed = true;
  std::string reason;
};

Outcome severity_gate(const std::vector<model::Finding>& findings, std::optional<model::Severity> fail_on) {
  if (!fail_on) return {.reason = "Findings do not fail the scan (--fail-on none)."};
  const auto count =
      static_cast<std::size_t>(std::ranges::count_if(findings, [&](const model::Finding& finding) {
        return finding.status != model::Status::Suppressed && finding.severity >= *fail_on;
      }));
  const std::string level(name_of(*fail_on));
  const std::string subject = count == 0 ? "No finding" : count_of(count, "finding");
  const std::string range = *fail_on == model::Severity::Critical ? level : level + " or above";
  return {.passed = count == 0,
          .reason = subject + (count > 1 ? " are " : " is ") + range + " (--fail-on " + level + ")."};
}

Outcome coverage_gate(const model::Coverage& coverage) {
  if (is_complete(coverage)) return {.reason = "Coverage is complete (--fail-on-incomplete)."};
  return {.passed = false, .reason = "Some code was not analysed, or only in part (--fail-on-incomplete)."};
}

}  // namespace

model::Verdict decide(const model::ScanResult& result, const Settings& settings) {
  std::vector<Outcome> outcomes = {severity_gate(result.findings, settings.fail_on)};
  if (settings.fail_on_incomplete) outcomes.push_back(coverage_gate(result.coverage));

  // The cause of a failure comes first.
  std::ranges::stable_sort(outcomes, {}, &Outcome::passed);
  model::Verdict verdict{.passed = outcomes.front().passed};
  for (Outcome& outcome : outcomes) verdict.reasons.push_back(std::move(outcome.reason));
  return verdict;
}

}  // namespace agentscan::gate
