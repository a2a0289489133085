#pragma once

#include "scan.hpp"

namespace agentscan::cli {

/// Writes each report to its place, and gives the verdict's outcome.
Result<Outcome> deliver_reports(const Scan& command, const model::ScanResult& result);

}  // namespace agentscan::cli
