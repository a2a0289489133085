#pragma once

#include <span>
#include <string>

#include "syntax/grammar.hpp"

namespace agentscan::parse::csharp {

const Grammar& grammar();

/// A `Mender` for what the grammar lacks.
void mend(std::string& text, std::span<const Span> lines);

}  // namespace agentscan::parse::csharp
