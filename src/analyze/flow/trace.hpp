#pragma once

#include <string>
#include <vector>

#include "agentscan/model/finding.hpp"
#include "sinks.hpp"

namespace agentscan::analyze {

/// The tool argument as the model writes it, such as `options.path`. Empty for all of them at once.
std::string argument_name(const eval::Origin& origin);

/// The steps from the tool's argument to the sink, through the calls now under way.
std::vector<model::TraceStep> build_trace(const Arrival& arrival, const eval::Call& sink,
                                          std::span<const eval::Step> call_stack);

/// The first line of a location, with secrets masked.
std::string source_line(const resolve::Unit& unit, const model::Location& location);

}  // namespace agentscan::analyze
