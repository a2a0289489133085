#pragma once

#include <memory>
#include <vector>

#include "agentscan/discover/discover.hpp"
#include "agentscan/model/finding.hpp"
#include "agentscan/model/sign.hpp"

namespace agentscan::analyze {

struct Analysis {
  /// With capabilities.
  model::Inventory inventory;
  /// Of every check, worst first.
  std::vector<model::Finding> findings;
  std::vector<model::Gap> gaps;
};

/// What each tool, and each place that asks a model, was seen to do.
struct Traces;

std::shared_ptr<Traces> trace(const resolve::Program& program, const discover::Discovery& discovery,
                              unsigned jobs, const resolve::Progress& progress);

/// Applies the checks. It uses the traces up.
Analysis analyze(const collect::SourceTree& tree, const resolve::Program& program,
                 const discover::Discovery& discovery, Traces& traces, const std::vector<model::Sign>& signs,
                 const rules::Catalogue& catalogue, unsigned jobs);

/// The findings of those signs alone, worst first.
std::vector<model::Finding> judge_signs(const collect::SourceTree& tree,
                                        const std::vector<model::Sign>& signs,
                                        const rules::Catalogue& catalogue);

}  // namespace agentscan::analyze
