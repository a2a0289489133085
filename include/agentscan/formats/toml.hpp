#pragma once

#include <string_view>

#include "agentscan/base/result.hpp"
#include "agentscan/formats/document.hpp"

namespace agentscan::formats {

/// Reads TOML from a file's bytes. Dates and times are strings. An error reads `line: message`.
Result<Document> read_toml(std::string_view bytes);

}  // namespace agentscan::formats
