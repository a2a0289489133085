#pragma once

#include <cstdint>

#include "agentscan/eval/heap.hpp"

namespace agentscan::eval {

/// Identifies a function together with the abstract input that it is called with.
struct CallKey {
  std::uint64_t hash = 0;
  /// Covers only which input is where and what it is safe for, so recursion meets few different ones.
  std::uint64_t input_hash = 0;
  /// A bit for each position among the arguments that holds input which may do harm.
  std::uint64_t open_positions = 0;
  /// How many values went into it.
  int values = 0;
  bool has_input = false;
  /// A closure involved can see variables that may still change, so no summary holds for it.
  bool sees_live_variables = false;
};

CallKey key_for(const Heap& heap, const Closure& closure, Arguments arguments, Facts facts,
                std::uint64_t mode);

}  // namespace agentscan::eval
