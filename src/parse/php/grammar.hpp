#pragma once

#include "syntax/grammar.hpp"

namespace agentscan::parse::php {

const Grammar& grammar();

}  // namespace agentscan::parse::php
