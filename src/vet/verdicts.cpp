#include <map>

#include "agentscan/vet/vet.hpp"

namespace agentscan::vet {

void judge_skills(std::vector<model::Skill>& skills, const std::vector<model::Finding>& findings) {
  std::multimap<std::string_view, model::Severity> by_file;
  for (const model::Finding& finding : findings) by_file.emplace(finding.location.file, finding.severity);
  for (model::Skill& skill : skills) {
    const std::string_view within = skill.is_command ? skill.location.file : skill.folder;
    for (auto entry = by_file.lower_bound(within); entry != by_file.end() && entry->first.starts_with(within);
         ++entry)
      skill.max_severity = std::max(skill.max_severity, std::optional(entry->second));
  }
}

}  // namespace agentscan::vet
