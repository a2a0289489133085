#pragma once

#include <string_view>
#include <vector>

namespace agentscan::rules {

struct PackedFile {
  std::string_view origin;
  /// Empty for a file that holds for every language.
  std::string_view language;
  std::string_view tree;
};

/// Defined in the source file that `embed_rules` writes.
std::vector<PackedFile> built_in_rules();

}  // namespace agentscan::rules
