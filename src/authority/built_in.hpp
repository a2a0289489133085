#pragma once

#include "agentscan/rules/catalogue.hpp"

namespace agentscan::authority {

/// Without users' rules, so that a comparison depends on the two reports alone.
const rules::Catalogue& built_in_catalogue();

}  // namespace agentscan::authority
