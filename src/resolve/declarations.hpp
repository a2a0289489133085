#pragma once

#include "agentscan/resolve/program.hpp"

namespace agentscan::resolve {

/// Fills `Program::declarations`, once all units are there.
void index_declarations(Program& program, const rules::Catalogue& catalogue);

}  // namespace agentscan::resolve
