#pragma once

#include <string>

#include "agentscan/ir/module.hpp"

namespace agentscan::ir {

/// A node as an S-expression, for tests and debugging. Functions and classes are printed in place.
///
/// A missing child is `_`. A name that the file does not declare is `?name`. Where variables share a
/// name, the second is `name#2`; a variable with no name is `#1`.
std::string print(const Module& module, NodeId node);

/// The top level's statements, then the aliases and exports, separated by spaces. Python's exports
/// are left out, since they only repeat its top-level names.
std::string print(const Module& module);

}  // namespace agentscan::ir
