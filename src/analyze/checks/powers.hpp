#pragma once

#include <string>
#include <vector>

#include "agentscan/model/inventory.hpp"
#include "flow/tool_effects.hpp"

namespace agentscan::analyze {

/// What the model can make one tool do, which is less than all that the tool does.
struct Powers {
  /// What the model picks freely on the host: `shell`, `code`, `read`, `write`, `url` or `query`.
  std::vector<std::string> chooses;
  /// What it alters, in words.
  std::vector<std::string> changes;
  /// It returns content that a stranger may have written.
  bool reads_untrusted = false;
  bool reads_private = false;
  bool sends_out = false;

  [[nodiscard]] bool lets_choose(std::string_view what) const {
    return std::ranges::count(chooses, what) > 0;
  }
  [[nodiscard]] bool executes() const { return lets_choose("shell") || lets_choose("code"); }
  [[nodiscard]] bool alters() const { return !changes.empty(); }
};

Powers powers_of(const model::Tool& tool, const ToolEffects& found);
Powers powers_of(const model::McpServer& used);

/// The tools of the project's own server, if that is what a client starts.
std::vector<std::size_t> tools_behind(const model::Inventory& inventory, const model::McpServer& used);

/// The agent, and then those that it can hand work to, directly or not.
std::vector<std::size_t> agents_reached(const model::Inventory& inventory, std::size_t agent);

}  // namespace agentscan::analyze
