#pragma once

#include "agentscan/ir/module.hpp"

namespace agentscan::parse {

/// Cuts off whatever nests deeper than `parse_module` promises, and records each cut as a syntax error.
/// Limiting recursion is not enough, because flat syntax such as an `elif` chain becomes nested IR.
void limit_depth(ir::Module& module);

}  // namespace agentscan::parse
