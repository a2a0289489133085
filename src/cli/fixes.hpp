#pragma once

#include <string>

#include "agentscan/fix/fix.hpp"
#include "scan_inputs.hpp"

namespace agentscan::cli {

/// Those of a plain scan: no model is asked, nothing is run, and there is no baseline.
std::vector<model::Finding> static_findings(const ScanInputs& inputs, const collect::SourceTree& tree);
bool is_plain_scan(const pipeline::ScanOptions& options);

/// Scans again if there is anything to fix.
fix::Plan plan_fixes(const ScanInputs& inputs, const std::vector<model::Finding>& findings);

/// For `--fix`: changes the files, says on standard error what it did, and counts the findings that it fixed.
Result<std::size_t> apply_fixes(const Scan& command, const ScanInputs& inputs,
                                const std::vector<model::Finding>& findings);

/// For `--diff`. Safe for a terminal.
std::string preview_of(const fix::Plan& plan);

}  // namespace agentscan::cli
