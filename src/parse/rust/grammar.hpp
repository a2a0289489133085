#pragma once

#include "syntax/grammar.hpp"

namespace agentscan::parse::rust {

const Grammar& grammar();

}  // namespace agentscan::parse::rust
