#pragma once

#include <string_view>
#include <vector>

namespace agentscan::live::audit {

/// Trimmed, and without those that are blank.
std::vector<std::string_view> lines_of(std::string_view text);
std::vector<std::string_view> fields_of(std::string_view line);
/// As `fields_of`, where `"..."` is one field, and so is `{...}`. The marks are dropped.
std::vector<std::string_view> quoted_fields_of(std::string_view line);

}  // namespace agentscan::live::audit
