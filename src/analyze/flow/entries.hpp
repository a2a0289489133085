#pragma once

#include <vector>

#include "agentscan/discover/discover.hpp"

namespace agentscan::analyze {

/// The entries worth following: those that build instructions, and those that get a reply and call, by name,
/// towards something that runs text.
std::vector<discover::Entry> promising_entries(const resolve::Program& program,
                                               const discover::Discovery& discovery);

/// Calls an entry, with outside input in the parameters that a web request fills.
void call_entry(eval::Evaluator& evaluator, const discover::Entry& entry);

}  // namespace agentscan::analyze
