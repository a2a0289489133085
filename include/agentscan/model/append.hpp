#pragma once

#include "agentscan/model/inventory.hpp"

namespace agentscan::model {

/// As `merge`, but each list of `more` is moved to the end of its like, and nothing is sorted.
void append(Inventory& all, Inventory& more);

}  // namespace agentscan::model
