#pragma once

#include <vector>

#include "agentscan/model/sign.hpp"

namespace agentscan::vet {

/// Keeps the worst of the signs that say the same of one extension, and counts the rest in its note.
void fold_repeats(std::vector<model::Sign>& signs);

}  // namespace agentscan::vet
