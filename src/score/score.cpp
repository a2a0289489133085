#include "agentscan/score/score.hpp"

namespace agentscan::score {

model::Scores compute(const std::vector<model::Finding>& findings) {
  model::Scores scores;
  for (const model::Finding& finding : findings) {
    if (finding.status == model::Status::Suppressed) continue;
    ++scores.findings_by_severity.at(static_cast<std::size_t>(finding.severity));
  }
  return scores;
}

}  // namespace agentscan::score
