#pragma once

#include <memory>
#include <vector>

#include "agentscan/model/sign.hpp"
#include "flow/tool_effects.hpp"
#include "project.hpp"

namespace agentscan::analyze {

/// One check that fired for one tool or agent. Those at the same place become one finding.
struct Hit {
  model::Finding finding;
  /// The call or declaration that the finding is about.
  model::Location subject;
  /// What the fingerprint is made of, besides the rule.
  std::string symbol;
  std::string code;
};

/// Findings are large, so only their addresses are moved about.
using Hits = std::vector<std::unique_ptr<Hit>>;

struct Evidence {
  const collect::SourceTree& tree;
  const resolve::Program& program;
  const model::Inventory& inventory;
  /// Indexed like the inventory's tools.
  const std::vector<ToolEffects>& effects;
  /// Those that no tool starts.
  const std::vector<Flow>& loose_flows;
  const std::vector<model::Sign>& signs;
  std::vector<ProjectSubject> project;
};

Hits run_checks(const Evidence& evidence, const rules::Catalogue& catalogue, unsigned jobs);

/// Worst first, with fingerprints.
std::vector<model::Finding> merge_hits(Hits hits);

}  // namespace agentscan::analyze
