#pragma once

#include "agentscan/model/live_run.hpp"
#include "destinations.hpp"

namespace agentscan::cli {

/// What becomes of a live run: its reports, its gates and its record, each as for a scan.
struct Conclusion {
  Scan scan{.is_fleet = true, .is_live = true, .reads_settings = false};
};

void add_conclusion_flags(const Flags& flags, Conclusion& conclusion);

using Conclude = std::function<Result<Outcome>(const model::LiveRun&)>;

/// Finds the usual slips before the run, not after it. `run` has its scope and target. The result borrows
/// from `conclusion`.
Result<Conclude> prepare_conclusion(const Conclusion& conclusion, const model::LiveRun& run, UsedFiles files);

}  // namespace agentscan::cli
