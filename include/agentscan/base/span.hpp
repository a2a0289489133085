#pragma once

#include <compare>
#include <cstdint>

namespace agentscan {

/// A half-open byte range in a file's decoded text.
struct Span {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;

  friend auto operator<=>(const Span&, const Span&) = default;
};

}  // namespace agentscan
