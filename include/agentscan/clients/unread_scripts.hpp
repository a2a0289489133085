#pragma once

#include <vector>

#include "agentscan/collect/source_tree.hpp"
#include "agentscan/model/coverage.hpp"
#include "agentscan/model/extension.hpp"

namespace agentscan::clients {

/// One for each script that a hook, a helper or a launch command starts and that the tree does not offer.
std::vector<model::Gap> unread_scripts(const collect::SourceTree& tree, const model::Extension& extension);

}  // namespace agentscan::clients
