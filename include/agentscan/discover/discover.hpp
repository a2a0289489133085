#pragma once

#include <memory>
#include <set>
#include <vector>

#include "agentscan/eval/evaluator.hpp"
#include "agentscan/eval/schema.hpp"
#include "agentscan/model/coverage.hpp"
#include "agentscan/model/inventory.hpp"
#include "agentscan/workflows/workflows.hpp"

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
  /// The function picks the tool by comparing its name, which it is given or reads from a model's reply.
  bool picks_by_name = false;
  /// Where a library's function is given as the handler.
  Span given_at;
};

/// Code that nothing else calls, and that asks a model or sets up an agent.
struct Entry {
  eval::Closure function;
  bool gets_reply = false;
  /// It gives instructions that are not constant.
  bool builds_instructions = false;
  /// For a graph: the functions that share its state, of which `function` is the first.
  std::vector<eval::Value> nodes;
};

struct Discovery {
  /// Without the capabilities that only analysis can tell.
  model::Inventory inventory;
  /// Indexed like `inventory.tools`. Any after the first is another way to reach the same tool's code,
  /// for when the first cannot be followed that far.
  std::vector<std::vector<Handler>> handlers;
  std::vector<model::Gap> gaps;
  std::vector<Entry> entries;
  std::vector<workflows::Wire> wires;
  /// The SDKs of which some construct was seen.
  std::set<const rules::Sdk*> sdks_seen;

  /// The program's state once it has started, frozen. Analysis forks the evaluator for each tool.
  std::unique_ptr<eval::Heap> heap;
  std::unique_ptr<eval::Observer> observer;
  std::unique_ptr<eval::Evaluator> evaluator;
};

Discovery discover(const collect::SourceTree& tree, const resolve::Program& program,
                   const rules::Catalogue& catalogue, const workflows::Declarations& declared);

/// A model's reply that asks for the handler's tool, whatever way it is read.
eval::Value reply_calling(eval::Evaluator& evaluator, const Handler& handler, const eval::Site& site);

/// The system prompts that a call is given.
std::vector<eval::Argument> instructions_in(eval::Evaluator& evaluator, const eval::Call& call,
                                            const rules::SdkRow& row);

/// Calls a handler as its SDK would, with input wherever the model chooses the value.
void call_handler(eval::Evaluator& evaluator, const Handler& handler);

}  // namespace agentscan::discover
