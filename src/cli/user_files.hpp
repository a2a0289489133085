#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "agentscan/govern/settings.hpp"

namespace agentscan::cli {

using FoundFile = Result<std::optional<std::string>>;

constexpr std::size_t kMaxSettingsBytes = std::size_t{4} << 20U;

/// An error is a clause that does not name the file.
FoundFile read_if_present(const std::filesystem::path& file, std::size_t limit);

govern::SettingsReader settings_in_folder(const std::filesystem::path& folder);

/// An error names the flag or the command that was given the file. A scan's report and a live run's do not
/// stand in for each other.
Result<model::ScanResult> read_report_file(const std::string& flag, const std::filesystem::path& file,
                                           bool is_live = false);

}  // namespace agentscan::cli
