#pragma once

#include "scene.hpp"

namespace agentscan::conduct {

/// Loops that can neither end nor wait, functions that only multiply, and huge allocations. These show in the
/// shape of the code, since following it would not end either.
void judge_runaways(Scene& scene, const resolve::Unit& unit);

}  // namespace agentscan::conduct
