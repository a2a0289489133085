#pragma once

#include "syntax/grammar.hpp"

namespace agentscan::parse::csharp {

const Grammar& grammar();

}  // namespace agentscan::parse::csharp
