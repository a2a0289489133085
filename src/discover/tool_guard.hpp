#pragma once

#include <string>
#include <vector>

#include "agentscan/eval/evaluator.hpp"

namespace agentscan::discover {

/// Which calls the values given as a `tool_guard` can stop.
struct ToolGuard {
  /// Some part of it may stop a call of any tool.
  bool covers_all = false;
  /// It names tools that could not be resolved.
  bool is_open = false;
  /// The tools that a person must agree to.
  std::vector<std::string> approved;
  /// The tools that a hook is limited to.
  std::vector<std::string> hooked;

  void add_names(const ToolGuard& other) {
    approved.insert(approved.end(), other.approved.begin(), other.approved.end());
    hooked.insert(hooked.end(), other.hooked.begin(), other.hooked.end());
  }
};

ToolGuard read_tool_guard(eval::Evaluator& evaluator, const std::vector<eval::Value>& given);

}  // namespace agentscan::discover
