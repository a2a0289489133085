#pragma once

#include "syntax/grammar.hpp"

namespace agentscan::parse::java {

const Grammar& grammar();

}  // namespace agentscan::parse::java
