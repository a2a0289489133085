#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "agentscan/formats/document.hpp"

namespace agentscan::formats {

struct Frontmatter {
  /// A map, or null where there is none. Positions are those in the whole text.
  Document fields;
  bool is_present = false;
  /// Why it is not valid YAML, as `line: message`. The fields then hold what lenient clients read.
  std::string fault;
  /// Where the Markdown starts.
  std::size_t body_offset = 0;
};

/// From decoded text.
Frontmatter read_frontmatter(std::string_view text);

}  // namespace agentscan::formats
