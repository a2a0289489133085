#pragma once

#include <span>
#include <unordered_set>
#include <vector>

#include "agentscan/resolve/program.hpp"

namespace agentscan::resolve {

std::vector<Mentions> collect_mentions(const ir::Module& module);

/// Sets every function's `sdk_distance`, and returns the names of the top-level functions and
/// classes that lead to an SDK construct, and of the classes that others must implement.
std::unordered_set<Symbol> measure_sdk_distances(std::span<Unit* const> units,
                                                 const rules::Catalogue& catalogue, unsigned jobs);

}  // namespace agentscan::resolve
