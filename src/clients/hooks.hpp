#pragma once

#include <string>
#include <vector>

#include "agentscan/collect/source_tree.hpp"
#include "agentscan/formats/document.hpp"
#include "agentscan/model/extension.hpp"
#include "agentscan/model/inventory.hpp"

namespace agentscan::clients {

/// Adds the hooks' commands, prompts and signs, but not their scripts. Gives a component for each hook.
std::vector<model::Component> read_hooks(const collect::SourceTree& tree, const formats::Node& hooks,
                                         const std::string& file, model::Extension& extension);

}  // namespace agentscan::clients
