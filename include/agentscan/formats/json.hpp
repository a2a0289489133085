#pragma once

#include <string_view>

#include "agentscan/base/result.hpp"
#include "agentscan/formats/document.hpp"

namespace agentscan::formats {

/// Reads JSON from a file's bytes, allowing comments and trailing commas. An error reads `line: message`.
Result<Document> read_json(std::string_view bytes);

}  // namespace agentscan::formats
