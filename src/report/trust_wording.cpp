#include "trust_wording.hpp"

#include <algorithm>

#include "agentscan/base/plural.hpp"
#include "agentscan/base/text.hpp"
#include "agentscan/trust/trust.hpp"

namespace agentscan::report {
namespace {

std::size_t errors_in(const model::Assessment& assessment) {
  return static_cast<std::size_t>(std::ranges::count(assessment.faults, false, &model::Fault::is_warning));
}

}  // namespace

std::string_view level_title(model::Level level) {
  constexpr auto kTitles =
      std::to_array<std::string_view>({"manifest", "static analysis", "model review", "sandbox run"});
  return kTitles.at(static_cast<std::size_t>(number_of(level) - 1));
}

std::string_view source_of(model::Level level) {
  if (level == model::Level::Model) return "llm";
  return level == model::Level::Sandbox ? "sandbox" : "static";
}

std::string outcome_of(const model::LevelResult& result, const model::Assessment& assessment) {
  if (result.skip_reason) return "skipped: " + *result.skip_reason;
  if (result.level == model::Level::Structure)
    return errors_in(assessment) == 0 ? "valid" : count_of(errors_in(assessment), "error");
  const auto count = std::ranges::count(assessment.discrepancies, result.level, &model::Discrepancy::level);
  std::string outcome =
      (count == 0 ? "no" : std::to_string(count)) + (count > 1 ? " discrepancies" : " discrepancy");
  if (!result.behaviour.observer.empty()) outcome += " (" + result.behaviour.observer + ")";
  return outcome;
}

std::string score_in_context(const model::Assessment& assessment) {
  std::vector<std::string> run;
  for (const model::LevelResult& result : assessment.levels) {
    if (!result.skip_reason) run.push_back(std::to_string(number_of(result.level)));
  }
  const std::string score = std::to_string(assessment.score) + " of 100 (" + assessment.label + ")";
  if (run.empty()) return score + ", since no level ran";
  const std::string levels = (run.size() == 1 ? "level " : "levels ") + series_of(run);
  if (assessment.score == assessment.ceiling) return score + ", the most that " + levels + " can give";
  return score + ", where " + levels + " can give at most " + std::to_string(assessment.ceiling);
}

std::string way_to_more(const model::Assessment& assessment) {
  constexpr auto kNeeds =
      std::to_array<std::string_view>({"", "", ", with a model's API key", ", in a sandbox"});
  std::vector<std::string> steps;
  if (errors_in(assessment) > 0) steps.emplace_back("mend the manifest");
  if (!assessment.discrepancies.empty()) steps.emplace_back("make the manifest and the code agree");
  for (const model::LevelResult& result : assessment.levels) {
    if (!result.skip_reason) continue;
    const auto index = static_cast<std::size_t>(number_of(result.level) - 1);
    const int gain = trust::points_of(result.level, true, {}) - trust::points_of(result.level, false, {});
    steps.push_back("run level " + std::to_string(index + 1) + " (up to +" + std::to_string(gain) +
                    std::string(kNeeds.at(index)) + ')');
  }
  return steps.empty() ? "" : "For more, " + series_of(steps) + '.';
}

std::string describe(const model::ModelReview& review) {
  return review.model + " read " + count_of(review.skills, "skill") + " and the descriptions of " +
         count_of(review.tools, "tool") + '.';
}

}  // namespace agentscan::report
