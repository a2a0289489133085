#pragma once

#include <span>
#include <string>
#include <vector>

#include "rule_files.hpp"
#include "rule_set.hpp"

namespace agentscan::rules {

/// Fills an empty rule set. Each fault adds a line to `faults`, and leaves the set unfit for use.
void load_rules(std::span<const RuleFile> built_in, std::span<const RuleFile> users, RuleSet& rules,
                std::vector<std::string>& faults);

bool needs_newer_release(const formats::Node& root);

}  // namespace agentscan::rules
