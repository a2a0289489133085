#pragma once

#include <optional>
#include <string_view>

#include "agentscan/rules/selector.hpp"

namespace agentscan::rules {

std::optional<Selector> parse_selector(std::string_view text);

}  // namespace agentscan::rules
