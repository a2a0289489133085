#pragma once

#include "agentscan/discover/discover.hpp"

namespace agentscan::analyze {

/// What a handler's own body does, read off its syntax.
struct Habits {
  /// It throws, and has no `try`.
  bool throws = false;
  /// It writes to standard output.
  bool prints = false;
};

Habits habits_of(const rules::CodeTerms& terms, const discover::Handler& handler);

}  // namespace agentscan::analyze
