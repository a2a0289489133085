#pragma once

#include <optional>
#include <string>
#include <vector>

#include "agentscan/discover/discover.hpp"
#include "agentscan/manifest/manifest.hpp"
#include "agentscan/model/sign.hpp"
#include "agentscan/pipeline/levels.hpp"

namespace agentscan::pipeline {

/// A manifest in a tree.
struct Declared {
  std::size_t file = 0;
  std::string path;
  manifest::Validation validation;
  model::AgentCode agent;
};

std::vector<Declared> find_manifests(const collect::SourceTree& tree);
std::vector<std::string> entry_points_of(const collect::SourceTree& tree,
                                         const std::vector<Declared>& manifests);

/// Discovery runs all that is parsed, so a test's values would pass for the agent's. This is the tree with
/// the tests left out, or nothing if the program holds none but those that are imported.
std::optional<collect::SourceTree> without_tests(const collect::SourceTree& tree,
                                                 const resolve::Program& program,
                                                 const std::vector<Declared>& manifests);

/// They count against the manifest at the top. Where there is none, they come back as signs.
std::vector<model::Sign> add_package_faults(std::vector<model::Fault> faults,
                                            std::vector<Declared>& manifests);

struct Code {
  const collect::SourceTree& tree;
  const resolve::Program& program;
  const discover::Discovery& discovery;
  unsigned jobs = 1;
};

/// Code that is loaded for the levels alone. The tree and the catalogue outlive it.
struct LoadedCode {
  LoadedCode(const collect::SourceTree& tree, const rules::Catalogue& catalogue,
             const resolve::LoadOptions& options);

  resolve::Program program;
  discover::Discovery discovery;
  Code code;
};

Result<model::Behaviour> behaviour_at(model::Level level, const Code& code, model::AgentCode agent,
                                      const LevelOptions& options);
model::Assessment assess_declared(const Code& code, const Declared& declared, const LevelOptions& options);

struct LevelFindings {
  std::vector<model::Assessment> assessments;
  std::optional<model::ModelReview> review;
  std::vector<model::Sign> signs;
  std::vector<model::Gap> gaps;
  /// As in `review::Opinion`.
  std::set<std::string> settled_skills;
};

/// Runs the levels on each manifest, and level 3 on skills and tools too. `extensions` is what `vet` found.
LevelFindings run_levels(const Code& code, const std::vector<Declared>& manifests,
                         const model::Inventory& extensions, const LevelOptions& options);

}  // namespace agentscan::pipeline
