#include "agentscan/pipeline/assess.hpp"

#include "agentscan/trust/trust.hpp"
#include "manifests.hpp"
#include "start_file.hpp"

namespace agentscan::pipeline {

AgentStudy::AgentStudy(const collect::SourceTree& tree, const rules::Catalogue& catalogue,
                       const model::AgentCode& agent, unsigned jobs)
    : loaded_(std::make_unique<LoadedCode>(
          tree, catalogue,
          resolve::LoadOptions{.jobs = jobs, .roots = {start_file_of(tree, agent).value_or("")}})) {}

AgentStudy::~AgentStudy() = default;

const model::Inventory& AgentStudy::inventory() const { return loaded_->discovery.inventory; }

Result<model::Behaviour> AgentStudy::behaviour(model::Level level, const model::AgentCode& agent,
                                               const LevelOptions& options) const {
  return behaviour_at(level, loaded_->code, agent, options);
}

model::Assessment AgentStudy::assess(const manifest::Value& document, const LevelOptions& options) const {
  return assess_declared(loaded_->code,
                         {.path = std::string(manifest::kFileName),
                          .validation = {.document = document},
                          .agent = manifest::code_of(document, "")},
                         options);
}

std::vector<std::string> AgentStudy::repair(manifest::Value& document, model::Assessment& assessment) const {
  // A tool that was just declared may need a scope or a target next.
  constexpr int kMostRounds = 6;
  std::vector<std::string> changes;
  for (int round = 0; round < kMostRounds; ++round) {
    const std::vector<std::string> more = trust::amend(document, assessment);
    if (more.empty()) break;
    changes.insert(changes.end(), more.begin(), more.end());
    // Which function belongs to which tool depends on the names that are declared.
    for (model::LevelResult& result : assessment.levels) {
      if (result.level != model::Level::Static || result.skip_reason) continue;
      if (auto seen = behaviour(result.level, manifest::code_of(document, ""), {}))
        result.behaviour = std::move(*seen);
    }
    trust::judge(assessment, document);
  }
  return changes;
}

}  // namespace agentscan::pipeline
