#pragma once

#include <compare>
#include <cstdint>
#include <string>

namespace agentscan::model {

/// `file` is relative to the target, with `/`. Lines and columns start at 1, columns count code
/// points, and the end column is exclusive.
struct Location {
  std::string file;
  std::uint32_t line = 1;
  std::uint32_t column = 1;
  std::uint32_t end_line = 1;
  std::uint32_t end_column = 1;

  friend auto operator<=>(const Location&, const Location&) = default;
};

}  // namespace agentscan::model
