#include "cross_skill.hpp"

#include <algorithm>

#include "conclude.hpp"

namespace agentscan::fleet {

std::vector<model::Finding> cross_skill_findings(const model::ScanResult& result,
                                                 const rules::Catalogue& catalogue) {
  std::vector<model::Sign> signs = overlapping_triggers(result.inventory.skills);
  std::ranges::move(relays(result), std::back_inserter(signs));
  return findings_of_signs(signs, kCrossSkillRule, result, catalogue);
}

}  // namespace agentscan::fleet
