#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "file_reader.hpp"
#include "rule_set.hpp"

namespace agentscan::rules {

/// `files` names the files read so far, this one last.
void read_apis_file(FileReader& reader, const Node& root, std::span<const std::string> files, ApiTier& tier);
Sdk read_sdk_file(FileReader& reader, const Node& root);
Check read_check_file(FileReader& reader, const Node& root);

}  // namespace agentscan::rules
