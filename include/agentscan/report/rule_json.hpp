#pragma once

#include "agentscan/model/finding.hpp"
#include "agentscan/report/json_writer.hpp"

namespace agentscan::report {

/// The fields that a rule has in a report and on both servers. Each has a schema of its own for the rest.
void write_rule_basics(JsonWriter& json, const model::RuleInfo& rule);

}  // namespace agentscan::report
