#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "agentscan/base/cores.hpp"
#include "agentscan/collect/source_tree.hpp"
#include "agentscan/model/coverage.hpp"
#include "agentscan/model/inventory.hpp"
#include "agentscan/model/sign.hpp"
#include "agentscan/prose/prose.hpp"
#include "agentscan/resolve/program.hpp"
#include "agentscan/rules/catalogue.hpp"

namespace agentscan::vet {

class Lender;

struct Vetting {
  /// Its skills have no verdict yet.
  model::Inventory inventory;
  std::vector<model::Sign> signs;
  /// What the commands of skills install. They were judged where they stand, so are not yet in the inventory.
  std::vector<model::Dependency> installed;
  /// Those of commands that may be mere samples. They are not listed, but are searched for malware.
  std::vector<model::Dependency> mentioned;
  /// The tree's files that were analysed, and those that could not be.
  std::vector<std::size_t> files;
  std::vector<model::Skip> failed;
  std::vector<model::Gap> gaps;
  /// For each file that was vetted as part of a skill, the file that declares the skill.
  std::multimap<std::string, std::string, std::less<>> skills_by_file;
  /// For one extension: as in `bundle::Contents`.
  bool uses_other_files = false;
};

/// Vets every skill, plugin, client config and guide, and searches all text files for secrets. The first call
/// with a `lender` fills it, and the second borrows from it.
Vetting vet_files(const collect::SourceTree& tree, const resolve::Program& parsed,
                  const rules::Catalogue& catalogue, const prose::Reader& reader, Cores& cores,
                  Lender* lender = nullptr);

/// Poisoned descriptions, and tools that shadow those of another server.
std::vector<model::Sign> vet_tools(const model::Inventory& inventory, const prose::Reader& reader);

/// Families of credentials that nothing uses, and capabilities for which no credential is named.
std::vector<model::Sign> correlate_credentials(const model::Inventory& inventory,
                                               const model::Coverage& coverage,
                                               const rules::Catalogue& catalogue);

/// Gives each skill its verdict, from the findings in its files.
void judge_skills(std::vector<model::Skill>& skills, const std::vector<model::Finding>& findings,
                  const Vetting& vetting);

}  // namespace agentscan::vet
