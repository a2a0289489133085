#include "agentscan/skills/skills.hpp"

namespace agentscan::skills {

std::vector<model::Extension> find_extensions(const collect::SourceTree& tree,
                                              const rules::Catalogue& /*catalogue*/, unsigned /*jobs*/) {
  std::vector<model::Extension> found;
  for (const collect::File& file : tree.files) {
    if (!file.path.ends_with("SKILL.md")) continue;
    model::Extension& skill = found.emplace_back();
    skill.name = skill.folder = file.path.substr(0, file.path.rfind('/') + 1);
    skill.location.file = file.path;
    for (std::size_t index = 0; index < tree.files.size(); ++index) {
      if (tree.files[index].path.starts_with(skill.folder)) skill.files.push_back(index);
    }
  }
  return found;
}

std::vector<model::Sign> check_consistency(const model::Extension& /*extension*/,
                                           const bundle::Contents& /*contents*/,
                                           const std::vector<model::Capability>& /*of_scripts*/,
                                           const rules::Catalogue& /*catalogue*/) {
  return {};
}

std::vector<model::Capability> granted_capabilities(const model::Extension& /*extension*/,
                                                    const rules::Catalogue& /*catalogue*/) {
  return {};
}

}  // namespace agentscan::skills
