#pragma once

#include "syntax/grammar.hpp"

namespace agentscan::parse::go {

const Grammar& grammar();

}  // namespace agentscan::parse::go
