#pragma once

#include <optional>

#include "agentscan/rules/catalogue.hpp"
#include "scan.hpp"

namespace agentscan::cli {

/// All that a scan reads before it starts.
struct ScanInputs {
  govern::Config config;
  collect::SourceTree tree;
  rules::Catalogue catalogue;
  pipeline::ScanOptions options;
};

/// Flags win over the project's settings, which come from the base revision if there is one.
/// For a fleet, the tree is empty.
Result<ScanInputs> gather_inputs(const Scan& command);

/// A link at its end is not followed.
std::filesystem::path path_from_target(const Scan& command, const std::filesystem::path& file);

}  // namespace agentscan::cli
