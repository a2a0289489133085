#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace agentscan {

/// "1 file", "2 files".
inline std::string count_of(std::size_t count, std::string_view noun) {
  return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

}  // namespace agentscan
