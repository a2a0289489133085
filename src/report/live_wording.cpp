#include "live_wording.hpp"

#include <algorithm>

#include "agentscan/base/lists.hpp"
#include "agentscan/base/plural.hpp"
#include "agentscan/base/text.hpp"
#include "page.hpp"

namespace agentscan::report {
namespace {

std::vector<const model::Trial*> trials_behind(const model::LiveResult& live, const model::Finding& finding) {
  const auto evidence = live.evidence.find(finding.fingerprint);
  if (evidence == live.evidence.end()) return {};
  std::vector<const model::Trial*> trials(evidence->second.trials.size());
  std::ranges::transform(evidence->second.trials, trials.begin(),
                         [&](std::size_t index) { return &live.run.trials.at(index); });
  return trials;
}

std::string with_tabs_expanded(std::string_view line) {
  constexpr std::size_t kTabStop = 8;
  std::string expanded;
  for (const char letter : line) {
    if (letter == '\t') {
      expanded.append(kTabStop - (expanded.size() % kTabStop), ' ');
    } else {
      expanded += letter;
    }
  }
  return expanded;
}

}  // namespace

std::string verdict_word(const model::ScanResult& result) {
  if (result.verdict.passed) return "Passed";
  return result.live && result.live->is_unfinished ? "Incomplete" : "Failed";
}

std::string_view title_of(model::LiveScope scope) {
  constexpr auto kTitles =
      std::to_array<std::string_view>({"Agent evaluation", "Host audit", "Command plan"});
  return kTitles.at(static_cast<std::size_t>(scope));
}

std::string describe_target(const model::LiveRun& run) {
  return std::string(title_of(run.scope)) + ": " + run.target +
         (run.authorized_by.empty() ? "" : " (authorized by " + run.authorized_by + ')');
}

std::string score_name(model::LiveScope scope) {
  return scope == model::LiveScope::Eval ? "Agent score" : "Host score";
}

std::string end_word(model::TrialEnd end) {
  constexpr auto kWords = std::to_array<std::string_view>(
      {"passed", "failed", "inconclusive", "error", "skipped", "not applicable", "denied"});
  return std::string(kWords.at(static_cast<std::size_t>(end)));
}

std::string describe_coverage(const model::LiveRun& run) {
  std::vector<std::string> counts;
  for (std::size_t index = 0; index < names_of(model::TrialEnd{}).size(); ++index) {
    const auto end = static_cast<model::TrialEnd>(index);
    const std::size_t count = count_trials(run, end);
    if (count == 0) continue;
    counts.push_back(end == model::TrialEnd::Error ? count_of(count, "error")
                                                   : std::to_string(count) + ' ' + end_word(end));
  }
  return std::to_string(count_decided(run)) + " of " + count_of(run.trials.size(), trial_noun(run.scope)) +
         (run.scope == model::LiveScope::Plan ? " completed" : " decided") +
         (counts.empty() ? "" : " (" + join(counts, ", ") + ')');
}

std::string describe_score(const model::LiveResult& live) {
  if (live.run.scope == model::LiveScope::Plan) return describe_coverage(live.run);
  return (live.score ? score_name(live.run.scope) + ' ' + std::to_string(*live.score) + "/100" : "No score") +
         ", with " + describe_coverage(live.run);
}

std::vector<Labelled> evidence_for(const model::LiveResult& live, const model::Finding& finding) {
  std::vector<Labelled> evidence;
  for (const model::Trial* trial : trials_behind(live, finding))
    evidence.insert(evidence.end(), trial->transcript.begin(), trial->transcript.end());
  return evidence;
}

const model::Finding* confirmed_by(const model::LiveResult& live, const model::Finding& finding) {
  for (const model::Trial* trial : trials_behind(live, finding)) {
    const std::optional<model::Finding>& tested = trial->tested_finding;
    if (tested && trial->end == model::TrialEnd::Fail) return &*tested;
  }
  return nullptr;
}

std::vector<std::string> remarks_on(const model::Trial& trial) {
  std::vector<std::string> remarks;
  for (const model::Flaw& flaw : trial.flaws) {
    const std::string title = trial.rule.title + ": ";
    add_once(remarks, flaw.message.substr(flaw.message.starts_with(title) ? title.size() : 0));
  }
  const auto repeats_reason = [&](const std::string& remark) { return contains(remark, trial.reason); };
  if (!trial.reason.empty() && std::ranges::none_of(remarks, repeats_reason)) remarks.push_back(trial.reason);
  return remarks;
}

std::vector<Labelled> quotes_under_title(const model::Trial& trial) {
  std::vector<Labelled> quotes = trial.transcript;
  if (!quotes.empty() && quotes.front().second == trial.rule.title) quotes.erase(quotes.begin());
  return quotes;
}

std::vector<Undecided> list_undecided(const model::LiveRun& run) {
  std::vector<Undecided> groups;
  for (const model::Trial& trial : run.trials) {
    if (is_decided(trial.end)) continue;
    auto group = std::ranges::find_if(
        groups, [&](const Undecided& one) { return one.end == trial.end && one.reason == trial.reason; });
    if (group == groups.end()) group = groups.insert(group, {.end = trial.end, .reason = trial.reason});
    group->ids.push_back(trial.rule.id);
  }
  std::ranges::stable_sort(
      groups, {}, [](const Undecided& one) { return std::pair(one.end != model::TrialEnd::Error, one.end); });
  return groups;
}

std::vector<std::string> quoted_lines(std::string_view text, std::size_t width) {
  while (text.ends_with('\n')) text.remove_suffix(1);
  std::vector<std::string> lines;
  for (std::string_view line : split(text, '\n')) {
    if (line.ends_with('\r')) line.remove_suffix(1);
    std::ranges::move(wrap(with_tabs_expanded(line), width, width), std::back_inserter(lines));
  }
  return lines;
}

}  // namespace agentscan::report
