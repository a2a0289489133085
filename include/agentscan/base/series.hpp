#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "agentscan/base/text.hpp"

namespace agentscan {

/// "a, b and c", or with another word before the last.
inline std::string series_of(const std::vector<std::string>& items, std::string_view word = "and") {
  if (items.size() < 2) return join(items, "");
  return join({items.begin(), items.end() - 1}, ", ") + ' ' + std::string(word) + ' ' + items.back();
}

}  // namespace agentscan
