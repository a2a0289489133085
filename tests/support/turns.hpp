#pragma once

#include <atomic>

namespace agentscan::testing {

/// A test and its mock server take turns by way of a child process, which orders nothing in memory. Each
/// calls this before and after its turn, and so sees what the other wrote.
inline void pass_turn() {
  static std::atomic<unsigned> turns;
  ++turns;
}

}  // namespace agentscan::testing
