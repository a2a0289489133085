#pragma once

#include <vector>

#include "agentscan/discover/discover.hpp"
#include "agentscan/rules/check.hpp"

namespace agentscan::analyze {

/// Something about the project as a whole that checks are asked about.
struct ProjectSubject {
  rules::Subject subject = rules::Subject::Repo;
  std::string name;
  model::Location location;
  rules::Fields fields;
};

/// Each SDK that the project imports or declares, and the repository.
std::vector<ProjectSubject> project_subjects(const collect::SourceTree& tree, const resolve::Program& program,
                                             const discover::Discovery& discovery,
                                             const rules::Catalogue& catalogue);

}  // namespace agentscan::analyze
