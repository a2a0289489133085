#pragma once

#include <string>
#include <string_view>
#include <vector>
#include "agentscan/base/paths.hpp"

namespace agentscan::resolve {

/// Without a final `/`. The root folder is the empty string.
std::string_view parent_folder(std::string_view path);
/// Folds `.` and `..`. A result outside the tree keeps its leading `..`, and so names no file.
std::string join_path(std::string_view folder, std::string_view relative);
/// From the file's own folder up to the root.
std::vector<std::string_view> folders_above(std::string_view path);
/// Whether an import specifier or a library path is that library, or something in it.
bool lies_within(std::string_view path, std::string_view library);

}  // namespace agentscan::resolve
