#pragma once

#include <cstddef>
#include <string_view>

#include "agentscan/base/text.hpp"
#include "agentscan/model/location.hpp"

namespace agentscan::signatures {

inline model::Location locate(std::string_view path, const LineIndex& lines, std::size_t begin,
                              std::size_t end) {
  const Position first = lines.position(static_cast<std::uint32_t>(begin));
  const Position last = lines.position(static_cast<std::uint32_t>(end));
  return {.file = std::string(path),
          .line = first.line,
          .column = first.column,
          .end_line = last.line,
          .end_column = last.column};
}

inline std::size_t offset_in(std::string_view text, std::string_view part) {
  return static_cast<std::size_t>(part.data() - text.data());
}

}  // namespace agentscan::signatures
