#pragma once

#include "agentscan/model/scan_result.hpp"

namespace agentscan::report {

/// Masks tokens in the names of files and folders. Until a report is written, paths must stay real.
model::ScanResult with_masked_paths(model::ScanResult result);

}  // namespace agentscan::report
