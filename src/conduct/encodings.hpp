#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace agentscan::conduct {

/// The text that a constant stands for in hexadecimal or base64, if that is printable.
std::optional<std::string> decode_constant(std::string_view encoded);

}  // namespace agentscan::conduct
