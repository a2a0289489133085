#pragma once

#include <filesystem>
#include <string>
#include <utility>
#include <vector>

#include "agentscan/collect/source_tree.hpp"
#include "agentscan/model/scan_result.hpp"
#include "agentscan/pipeline/scan.hpp"

namespace agentscan::testing {

/// `fixtures/`, or the folder that the environment variable AGENTSCAN_FIXTURES names.
std::filesystem::path fixtures_root();

/// The case folders of a group under `fixtures_root()`, sorted.
std::vector<std::filesystem::path> cases_in(const std::string& group);

collect::SourceTree tree_of(const std::filesystem::path& folder);

/// Pairs of path and text.
using Files = std::vector<std::pair<std::string, std::string>>;

/// Both use the built-in rules.
model::ScanResult scan(const collect::SourceTree& tree, const pipeline::ScanOptions& options = {});
model::ScanResult scan(Files files, const pipeline::ScanOptions& options = {});

}  // namespace agentscan::testing
