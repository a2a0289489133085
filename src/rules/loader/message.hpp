#pragma once

#include <string_view>
#include <vector>

namespace agentscan::rules {

/// The name in each `{name}`, as views into `message`. Other braces are plain text.
std::vector<std::string_view> placeholders_in(std::string_view message);

}  // namespace agentscan::rules
