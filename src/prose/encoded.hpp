#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "agentscan/base/utf8.hpp"
#include "sighting.hpp"

namespace agentscan::prose {

/// The character of the HTML entity that the text starts with.
std::optional<CodePoint> read_entity(std::string_view text);

/// Valid UTF-8 without control characters.
bool is_readable(std::string_view bytes);

/// Words written in base64, hex, percent escapes, backslash escapes or entities.
std::vector<HiddenText> find_encoded(std::string_view text);

}  // namespace agentscan::prose
