#pragma once

#include "flow/tool_effects.hpp"

namespace agentscan::analyze {

/// Applies what makes this flow milder than its rule, and says so. `tool` is null for a flow that no tool
/// starts.
void weigh(const model::Tool* tool, const Flow& flow, model::Finding& finding);

}  // namespace agentscan::analyze
