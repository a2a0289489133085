#pragma once

#include <span>
#include "agentscan/formats/document.hpp"

namespace agentscan::formats {

/// For a field that holds a list, one value or nothing.
inline std::span<const Node> one_or_many(const Node& node) {
  if (node.is_null()) return {};
  return node.is_list() ? node.items : std::span(&node, 1);
}

}  // namespace agentscan::formats
