#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "agentscan/formats/document.hpp"

namespace agentscan::formats {

/// Gives the JSON for a string under a key, or nothing to leave the entry out.
using StringWriter = std::function<std::string(std::string_view key, std::string_view text)>;

/// On one line. Numbers stay as they were written, so one from YAML may be none of JSON's.
std::string to_json(const Node& node, const StringWriter& write = {}, std::string_view key = "");

}  // namespace agentscan::formats
