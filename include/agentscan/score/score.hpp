#pragma once

#include <vector>

#include "agentscan/model/scan_result.hpp"

namespace agentscan::score {

model::Scores compute(const std::vector<model::Finding>& findings);

}  // namespace agentscan::score
