#pragma once

#include <string>

#include "agentscan/model/scan_result.hpp"

namespace agentscan::report {

/// One flow across two files, one low finding, and something in every list.
model::ScanResult sample_result();

/// The sample with that text in every field that scanned code can fill.
model::ScanResult result_filled_with(const std::string& text);

}  // namespace agentscan::report
