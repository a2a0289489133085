#pragma once

#include <span>
#include <string>
#include <vector>

#include "agentscan/rules/catalogue.hpp"

namespace agentscan::cli {

/// The checks, and the escalation rules as checks without a condition or examples. Sorted by id.
std::vector<rules::Check> listed_rules(const rules::Catalogue& catalogue);

/// By its id, or by another scanner's id for it. The error suggests near ids.
Result<const rules::Check*> find_listed_rule(const std::string& id, std::span<const rules::Check> listed);

}  // namespace agentscan::cli
