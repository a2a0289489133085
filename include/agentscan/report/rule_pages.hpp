#pragma once

#include <span>
#include <string>

#include "agentscan/report/display.hpp"
#include "agentscan/rules/check.hpp"

namespace agentscan::report {

std::string list_rules(std::span<const rules::Check> checks, const Display& display);
std::string list_rules_by_analyzer(std::span<const rules::Check> checks, const Display& display);
std::string explain_rule(const rules::Check& check, const Display& display);

/// The page `docs/rules.md`.
std::string rule_reference(std::span<const rules::Check> checks);

}  // namespace agentscan::report
