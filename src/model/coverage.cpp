#include "agentscan/model/coverage.hpp"

#include <algorithm>

namespace agentscan::model {

bool is_complete(const Coverage& coverage) {
  return coverage.gaps.empty() &&
         std::ranges::all_of(coverage.skipped, [](const Skip& skip) { return is_deliberate(skip.reason); });
}

}  // namespace agentscan::model
