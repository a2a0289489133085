#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "agentscan/base/result.hpp"

namespace agentscan::signatures {

struct YaraFile {
  std::filesystem::path path;
  /// What it may include files from.
  std::filesystem::path folder;
};

/// A rule or an import. They are compiled one by one, so that a bad one costs no other.
struct YaraStatement {
  std::string file;
  std::size_t line = 1;
  /// Empty unless it is a rule.
  std::string rule;
  std::string text;
};

/// The statements of a file with those that it includes. They share a namespace.
using YaraUnit = std::vector<YaraStatement>;

bool is_yara_name(const std::filesystem::path& file);

/// A unit for each file that no other includes. An `include` that is refused adds a line to `warnings`.
Result<std::vector<YaraUnit>> read_yara_units(std::span<const YaraFile> files,
                                              std::vector<std::string>& warnings);

}  // namespace agentscan::signatures
