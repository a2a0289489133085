#pragma once

#include <string>
#include <string_view>
#include <vector>

// Which scripts a command starts, judged by its words alone.
namespace agentscan::collect {

/// As written, without quotes, and under the folder that `cd` or `--directory` gave. Installed programs,
/// files that are only data to a program, and what runs in a container are left out.
std::vector<std::string> scripts_started_by(std::string_view line);
/// For a program and its arguments.
std::vector<std::string> scripts_started_with(const std::vector<std::string>& words);

bool has_script_ending(std::string_view path);

}  // namespace agentscan::collect
