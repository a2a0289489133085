#pragma once

#include "agentscan/ir/module.hpp"

namespace agentscan::parse {

/// Gives each node the kinds of children that `ir::Kind` promises. Grammars accept more than their languages
/// do, and after a syntax error any part may be missing or out of place.
void mend_shapes(ir::Module& module);

}  // namespace agentscan::parse
