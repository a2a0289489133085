#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "scan.hpp"

namespace agentscan::cli {

// Where a command may write: never over what it reads.

/// A file that a command reads or writes, or a folder whose YAML files it reads. An empty path is none.
struct UsedFile {
  std::filesystem::path path;
  /// As in "it is the plan".
  std::string name;
  bool is_written = false;
};
using UsedFiles = std::vector<UsedFile>;

/// Refuses a file of code, a manifest, a skill or a client's settings.
std::optional<Error> check_source_is_spared(const std::filesystem::path& output);
/// Finds the usual slips before long work, not after it. `files` are those that `command` does not name.
std::optional<Error> check_outputs(const Scan& command, UsedFiles files = {});
/// For what only the scan shows to be an input: the target, and data files that declare part of the
/// inventory.
std::optional<Error> check_scanned_files_are_spared(const Scan& command, const model::Inventory& inventory);

Error write_error(const std::filesystem::path& file, const std::string& cause);

}  // namespace agentscan::cli
