#pragma once

#include <optional>
#include <string>
#include <string_view>
#include "agentscan/base/paths.hpp"

namespace agentscan::skills {

/// The folder that holds this one.
std::string_view parent_of(std::string_view folder);
/// In lower case, without the dot.
std::string suffix_of(std::string_view path);
/// Nothing if the path leads out of the target.
std::optional<std::string> resolved(std::string_view folder, std::string_view path);

}  // namespace agentscan::skills
