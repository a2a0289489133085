#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "agentscan/collect/source_tree.hpp"
#include "agentscan/model/extension.hpp"

namespace agentscan::clients {

/// The file at a path from `folder`. A leading variable or `~` stands for that folder.
std::optional<std::size_t> file_named(const collect::SourceTree& tree, std::string_view folder,
                                      std::string_view path);

/// The scripts in the tree that a command line names.
std::vector<std::size_t> scripts_run_by(const collect::SourceTree& tree, std::string_view folder,
                                        std::string_view line);

void add_command(model::Extension& extension, model::CodeRole role, std::string line,
                 const model::Location& location);

/// Adds the scripts that the extension's code from `first_code` on runs, and those that they and its files
/// from `first_file` on name in turn.
void add_scripts(const collect::SourceTree& tree, model::Extension& extension, std::size_t first_code,
                 std::size_t first_file);

}  // namespace agentscan::clients
