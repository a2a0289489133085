#pragma once

#include <string_view>

namespace agentscan {

std::string_view version();

}  // namespace agentscan
