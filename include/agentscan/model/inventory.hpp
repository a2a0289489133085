#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "agentscan/model/capability.hpp"
#include "agentscan/model/language.hpp"
#include "agentscan/model/location.hpp"

namespace agentscan::model {

/// Unknown is not absent: no check fires on an unresolved setting.
enum class Presence : std::uint8_t { Absent, Set, Unresolved };
constexpr auto names_of(Presence /*tag*/) {
  return std::to_array<std::string_view>({"absent", "set", "unresolved"});
}

struct Setting {
  Presence presence = Presence::Absent;
  std::string text;
};

struct Parameter {
  std::string name;
  /// `string`, `number`, `boolean`, `enum`, `array`, `object`, `any` (untyped) or `unresolved`.
  std::string type;
};

struct Tool {
  std::string name;
  /// `custom` for a project's own tool classes and objects.
  std::string sdk;
  Language language = Language::Python;
  Location location;
  /// The MCP server that offers it, if any.
  std::string server;
  Setting description;
  std::vector<Parameter> parameters;
  Presence approval = Presence::Absent;
  bool brings_untrusted_content = false;
  /// Sorted, one for each kind, mode, target and place.
  std::vector<Capability> capabilities;
};

struct Agent {
  std::string name;
  std::string sdk;
  Language language = Language::Python;
  Location location;
  /// Indexes into `Inventory::tools`.
  std::vector<std::size_t> tools;
  /// Indexes into `Inventory::agents`: handoffs, and agents used as tools.
  std::vector<std::size_t> delegates;
  /// False when part of the tool list could not be resolved.
  bool tools_complete = true;
  /// Those of its tools and, transitively, of its delegates.
  std::vector<Capability> capabilities;
};

struct McpServer {
  std::string name;
  std::string sdk;
  Location location;
};

/// Each list is sorted by location, then name.
struct Inventory {
  std::vector<Agent> agents;
  std::vector<Tool> tools;
  std::vector<McpServer> mcp_servers;
};

}  // namespace agentscan::model
