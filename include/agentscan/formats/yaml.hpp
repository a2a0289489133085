#pragma once

#include <string_view>

#include "agentscan/base/result.hpp"
#include "agentscan/formats/document.hpp"

namespace agentscan::formats {

/// Reads one YAML document from a file's bytes; a second document is an error. Aliases and `<<` merges
/// are expanded within a budget, and plain scalars are typed as in YAML 1.2, so `on` is a string.
/// An error reads `line: message`.
Result<Document> read_yaml(std::string_view bytes);

}  // namespace agentscan::formats
