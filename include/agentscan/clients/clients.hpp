#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "agentscan/collect/source_tree.hpp"
#include "agentscan/formats/document.hpp"
#include "agentscan/model/extension.hpp"
#include "agentscan/model/inventory.hpp"
#include "agentscan/rules/catalogue.hpp"

namespace agentscan::clients {

/// What the files that set up assistants say: MCP configs, settings, plugins, marketplaces and subagents.
struct Setup {
  std::vector<model::Extension> extensions;
  /// Subagents, the servers that are used, and components for settings, plugins and hooks.
  model::Inventory inventory;
  /// The tree's files that were read, and those that could not be.
  std::vector<std::size_t> files;
  std::vector<model::Skip> failed;
};

Setup read_setup(const collect::SourceTree& tree, const rules::Catalogue& catalogue, unsigned jobs);

/// Adds the commands of a `hooks` map, as skills and subagents may have too, and the scripts that they run.
void add_hooks(const collect::SourceTree& tree, const formats::Node& hooks, const std::string& file,
               model::Extension& extension);

}  // namespace agentscan::clients
