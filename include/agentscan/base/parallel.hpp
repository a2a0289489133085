#pragma once

#include <cstddef>
#include <functional>

namespace agentscan {

/// The cores that this process may use.
unsigned available_jobs();

/// Calls `work` once for each index below `count`, lowest first, on up to `jobs` threads, and
/// rethrows the first exception. Work always runs on a 64 MiB stack, even with one job, so that
/// depth limits rather than the user's `ulimit` decide how deep the recursion may go.
void parallel_for(std::size_t count, unsigned jobs, const std::function<void(std::size_t)>& work);

}  // namespace agentscan
