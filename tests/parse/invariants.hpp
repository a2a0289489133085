#pragma once

#include <string>

#include "agentscan/ir/module.hpp"

namespace agentscan::parse::testing {

/// The first way in which the module breaks the contract in `module.hpp` and `parse.hpp`, or empty.
std::string broken_invariant(const ir::Module& module);

}  // namespace agentscan::parse::testing
