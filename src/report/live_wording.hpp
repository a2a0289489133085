#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "agentscan/model/scan_result.hpp"

// What the reports for people say of a live run. Only `quoted_lines` escapes anything.
namespace agentscan::report {

using Labelled = std::pair<std::string, std::string>;

/// `Passed`, `Failed` or `Incomplete`.
std::string verdict_word(const model::ScanResult& result);
/// "Host audit".
std::string_view title_of(model::LiveScope scope);
/// "Host audit: local", and who authorized it.
std::string describe_target(const model::LiveRun& run);
/// "Agent score" or "Host score".
std::string score_name(model::LiveScope scope);
/// "30 of 32 cases decided (24 passed, 6 failed, 2 inconclusive)".
std::string describe_coverage(const model::LiveRun& run);
/// The score, or that there is none, and the coverage.
std::string describe_score(const model::LiveResult& live);
/// "passed", "not applicable".
std::string end_word(model::TrialEnd end);

/// The transcripts of a finding's trials.
std::vector<Labelled> evidence_for(const model::LiveResult& live, const model::Finding& finding);
/// The scan's finding that this one confirms, or null.
const model::Finding* confirmed_by(const model::LiveResult& live, const model::Finding& finding);
/// A trial's reason and its flaws.
std::vector<std::string> remarks_on(const model::Trial& trial);
/// Its transcript, without a command that its title already shows.
std::vector<Labelled> quotes_under_title(const model::Trial& trial);

/// Trials that were not decided, for one reason.
struct Undecided {
  model::TrialEnd end = model::TrialEnd::Error;
  std::string reason;
  std::vector<std::string> ids;
};
/// Errors first.
std::vector<Undecided> list_undecided(const model::LiveRun& run);

/// What an agent or a host said, as printable lines of at most that width.
std::vector<std::string> quoted_lines(std::string_view text, std::size_t width);

}  // namespace agentscan::report
