#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <string_view>

// The scripts that installed files name, as they are written there.
namespace agentscan::collect {

/// What the hooks, helpers and servers of a JSON or TOML config start.
std::set<std::string> scripts_of_config(const std::filesystem::path& config);

/// Words of a script that may lead to another: a full path, or one from the script's folder.
std::set<std::string> paths_in_script(const std::filesystem::path& script);

/// By the ending or the `#!` line of the regular file that it leads to.
bool is_script_file(const std::filesystem::path& file);

}  // namespace agentscan::collect
