#pragma once

#include <optional>
#include <string_view>

#include "declarer.hpp"

// Reads the lists in rules/terms/workflows.yaml. Views borrow from the catalogue.
namespace agentscan::workflows {

/// What a node or a provided tool does.
struct Action {
  /// `kind/mode`, or empty.
  std::string_view capability;
  model::Place place = model::Place::Host;
  /// What it reads comes from outside.
  bool is_untrusted = false;
  model::SinkKind sink = model::SinkKind::Prompt;
  /// The parameters that are such a sink.
  std::string_view sink_at;
};

/// The columns after the names, of the list's first entry that has this name.
std::optional<std::string_view> entry_named(std::string_view list, std::string_view name,
                                            const Declarer& out);
/// A user's entry may be mistyped. What it is for then counts as unknown, which coverage must show.
void add_bad_entry(std::string_view list, std::string_view name, std::string_view fault, Position position,
                   const Declarer& out);

/// `position` is that of the node or tool.
std::optional<Action> action_named(std::string_view list, std::string_view name, Position position,
                                   const Declarer& out);

}  // namespace agentscan::workflows
