#pragma once

#include <vector>

#include "agentscan/collect/source_tree.hpp"
#include "agentscan/model/extension.hpp"
#include "agentscan/rules/catalogue.hpp"

namespace agentscan::skills {

struct Layout {
  /// With their kind, folder and files, and named after their paths.
  std::vector<model::Extension> extensions;
  /// Indexed like the tree's files.
  std::vector<bool> is_held;
};

/// Decides which extension each file belongs to.
Layout lay_out(const collect::SourceTree& tree, const rules::Catalogue& catalogue);

bool is_in_plugin(const collect::SourceTree& tree, std::string_view path);

}  // namespace agentscan::skills
