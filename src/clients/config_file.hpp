#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "agentscan/collect/source_tree.hpp"

namespace agentscan::clients {

enum class Layout : std::uint8_t {
  /// Any client's file of servers, which may hold its other settings too.
  Servers,
  /// An editor's settings, which mostly have nothing to do with assistants.
  EditorSettings,
  ClaudeSettings,
  Plugin,
  Marketplace,
  Hooks,
  /// A plugin's language servers or monitors.
  Programs,
  Subagent
};

constexpr std::string_view kClaudeCode = "claude-code";

struct ConfigFile {
  std::size_t index = 0;
  Layout layout = Layout::Servers;
  std::string_view client;
  /// The project, plugin or home folder that it sets up.
  std::string root;
  /// False for a name that other programs use too.
  bool is_certain = true;
  bool is_in_plugin = false;
};

/// Judges by the path alone, without regard to case.
std::optional<ConfigFile> recognise(const collect::SourceTree& tree, std::size_t index);

}  // namespace agentscan::clients
