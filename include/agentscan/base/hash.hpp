#pragma once

#include <string>
#include <string_view>

namespace agentscan {

std::string sha256_hex(std::string_view bytes);

}  // namespace agentscan
