#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "agentscan/formats/document.hpp"

namespace agentscan::rules {

struct RuleFile {
  std::string origin;
  formats::Document document;
};

/// Parses the given files, and the YAML files at any depth in the given folders, each once. A path that
/// gives no document adds a line to `faults`.
std::vector<RuleFile> read_rule_files(std::span<const std::filesystem::path> paths,
                                      std::vector<std::string>& faults);

}  // namespace agentscan::rules
