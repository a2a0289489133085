#pragma once

#include <optional>

#include "agentscan/model/scan_result.hpp"

namespace agentscan::gate {

struct Settings {
  /// Empty for `--fail-on none`.
  std::optional<model::Severity> fail_on = model::Severity::High;
  bool fail_on_incomplete = false;
};

model::Verdict decide(const model::ScanResult& result, const Settings& settings);

}  // namespace agentscan::gate
