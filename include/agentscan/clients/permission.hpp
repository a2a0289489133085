#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "agentscan/formats/document.hpp"
#include "agentscan/model/capability.hpp"
#include "agentscan/rules/catalogue.hpp"

namespace agentscan::clients {

/// A rule in Claude Code's permission grammar: `Tool` or `Tool(scope)`.
struct Permission {
  std::string text;
  std::string tool;
  /// Empty for a rule that covers the whole tool, as `Bash(*)` does.
  std::string scope;
  model::Location location;
};

/// From a list, or from a string split at spaces and commas outside brackets.
std::vector<Permission> read_permissions(const formats::Node& list, const std::string& file);

/// The tool whose rules hold for this one: `Edit` for `Write`, and for most tools the tool itself.
std::string ruling_tool(const std::string& tool, const rules::Catalogue& catalogue);

/// Whether it lets the model run any command: `Bash`, `*`, or a runner such as `Bash(npx *)`.
bool allows_any_command(const Permission& permission, const rules::Catalogue& catalogue);

std::vector<model::Capability> capabilities_of(const Permission& permission,
                                               const rules::Catalogue& catalogue);

}  // namespace agentscan::clients
