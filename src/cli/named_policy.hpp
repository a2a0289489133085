#pragma once

#include "agentscan/collect/revision.hpp"
#include "scan_inputs.hpp"

namespace agentscan::cli {

/// For one value of `--policy`: a profile, or else a file.
std::optional<Error> add_named_policy(const std::string& name, const Scan& command,
                                      const std::optional<collect::Revision>& base, ScanInputs& inputs);

}  // namespace agentscan::cli
