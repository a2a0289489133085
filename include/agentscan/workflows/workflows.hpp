#pragma once

#include <optional>
#include <string>
#include <vector>

#include "agentscan/collect/source_tree.hpp"
#include "agentscan/model/finding.hpp"
#include "agentscan/model/inventory.hpp"
#include "agentscan/rules/catalogue.hpp"

namespace agentscan::workflows {

/// A value that a data file wires from a source into a dangerous setting.
struct Wire {
  model::SourceKind from = model::SourceKind::ToolArgument;
  model::SinkKind to = model::SinkKind::Shell;
  /// For a tool's argument: the tool's index in the inventory.
  std::optional<std::size_t> tool;
  std::string argument;
  /// The kind of step that holds the sink.
  std::string api;
  /// Source to sink. The source lines are filled in later.
  std::vector<model::TraceStep> trace;
  /// The whole value is the command, query or URL.
  bool by_design = false;
  bool sandboxed = false;
};

struct Declarations {
  /// In any order, with the tools' capabilities.
  model::Inventory inventory;
  std::vector<Wire> wires;
  std::vector<model::Gap> gaps;
  /// The indexes in the tree of the files that declare something.
  std::vector<std::size_t> files;
  /// Files that should have been read, and could not be.
  std::vector<model::Skip> failed;
};

/// The agents, tools, workflows and sandbox policies that the tree's YAML and JSON files declare.
Declarations read_declarations(const collect::SourceTree& tree, const rules::Catalogue& catalogue,
                               unsigned jobs);

}  // namespace agentscan::workflows
