#pragma once

#include <optional>
#include <string>
#include <utility>

#include "agentscan/collect/searched_text.hpp"

namespace agentscan::skills {

/// Also of a file that is too large to be parsed as code, so that padding hides nothing. `bundle` reports one
/// that cannot be read, or only in part.
inline std::optional<std::string> text_of_file(const collect::SourceTree& tree, const collect::File& file) {
  auto text = tree.read(file);
  if (text) return std::move(*text);
  if (text.error().reason != model::SkipReason::TooLarge) return std::nullopt;
  return collect::searched_text(tree, file);
}

}  // namespace agentscan::skills
