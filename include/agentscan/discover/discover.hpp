#pragma once

#include <memory>
#include <vector>

#include "agentscan/eval/evaluator.hpp"
#include "agentscan/eval/schema.hpp"
#include "agentscan/model/coverage.hpp"
#include "agentscan/model/inventory.hpp"

namespace agentscan::discover {

/// The code that runs when the model calls a tool, and how it is called.
struct Handler {
  eval::Value function;
  rules::SdkMatch construct;
  /// Null where the handler's own signature is the schema.
  const eval::Schema* schema = nullptr;
  /// What a dispatcher is given as the tool's name.
  eval::Value tool_name;
  const resolve::Unit* unit = nullptr;
  bool has_timeout = false;
};

struct Discovery {
  /// Without the capabilities that only analysis can tell.
  model::Inventory inventory;
  /// Indexed like `inventory.tools`. Any after the first is another way to reach the same tool's code,
  /// for when the first cannot be followed that far.
  std::vector<std::vector<Handler>> handlers;
  std::vector<model::Gap> gaps;

  /// The program's state once it has started, frozen. Analysis forks the evaluator for each tool.
  std::unique_ptr<eval::Heap> heap;
  std::unique_ptr<eval::Observer> observer;
  std::unique_ptr<eval::Evaluator> evaluator;
};

Discovery discover(const resolve::Program& program, const rules::Catalogue& catalogue);

/// Calls a handler as its SDK would, with input wherever the model chooses the value.
void call_handler(eval::Evaluator& evaluator, const Handler& handler);

}  // namespace agentscan::discover
