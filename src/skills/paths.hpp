#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace agentscan::skills {

std::string_view base_name(std::string_view path);
/// With its `/`, or empty.
std::string_view folder_of(std::string_view path);
/// The folder that holds this one.
std::string_view parent_of(std::string_view folder);
/// In lower case, without the dot.
std::string suffix_of(std::string_view path);
/// Nothing if the path leads out of the target.
std::optional<std::string> resolved(std::string_view folder, std::string_view path);

}  // namespace agentscan::skills
