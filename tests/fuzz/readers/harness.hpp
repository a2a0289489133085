#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "agentscan/pipeline/scan.hpp"

// What readers share.
namespace agentscan::fuzz {

/// Pairs of path and bytes. In an input, each follows a line `==> PATH`.
using Files = std::vector<std::pair<std::string, std::string>>;

/// Leaves out the paths that no folder could hold.
Files files_in(std::string_view input);
std::string as_input(const Files& files);
/// Empty if there is no such file.
std::string bytes_of(const Files& files, std::string_view path);
std::string zip_of(const Files& files);

/// A temporary folder that lasts as long as the process.
const std::filesystem::path& scratch();
/// Writes a file there.
std::filesystem::path on_disk(const std::string& name, std::string_view bytes);

const rules::Catalogue& built_in();

/// With the opt-in rules, on one thread.
model::ScanResult scan(const collect::SourceTree& tree, pipeline::ScanOptions options = {});
/// Also writes the result in one format, which `choice` picks.
model::ScanResult scan_and_report(const collect::SourceTree& tree, std::size_t choice);
void write_report(const model::ScanResult& result, std::size_t choice);

/// Throws unless it holds.
void require(bool holds, const std::string& fault);

}  // namespace agentscan::fuzz
