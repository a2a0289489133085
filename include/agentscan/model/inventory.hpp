#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "agentscan/model/capability.hpp"
#include "agentscan/model/dependency.hpp"
#include "agentscan/model/finding.hpp"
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

/// A setting under its SDK-neutral name.
struct Option {
  Presence presence = Presence::Absent;
  /// The constants in it. An explicit null is absent, with the value `none`.
  std::vector<std::string> values;
  /// It was not given, and this is the SDK's default.
  bool is_default = false;
};

/// An option that the SDK does not have is left out, and reads as unresolved.
using Options = std::map<std::string, Option, std::less<>>;

/// Every neutral name. docs/rule-format.md says what each means.
constexpr auto kOptionNames = std::to_array<std::string_view>({"approval",
                                                               "auth",
                                                               "bypass",
                                                               "command",
                                                               "description",
                                                               "destructive",
                                                               "end_strategy",
                                                               "enforcement",
                                                               "error_handler",
                                                               "host",
                                                               "input_guard",
                                                               "instructions",
                                                               "model",
                                                               "open_delegation",
                                                               "output_guard",
                                                               "output_is_final",
                                                               "output_type",
                                                               "read_only",
                                                               "resets_tool_choice",
                                                               "restriction",
                                                               "safety_settings",
                                                               "sandbox",
                                                               "session",
                                                               "strict",
                                                               "temperature",
                                                               "timeout",
                                                               "tool_choice",
                                                               "tool_guard",
                                                               "tracing_off",
                                                               "transport",
                                                               "turn_limit",
                                                               "unattended",
                                                               "unsafe",
                                                               "url",
                                                               "user",
                                                               "validation",
                                                               "writable"});

const Option& option_of(const Options& options, std::string_view name);
/// Set, and not to `false`.
bool is_on(const Option& option);

struct Parameter {
  std::string name;
  /// `string`, `number`, `boolean`, `enum`, `array`, `object`, `any` (untyped) or `unresolved`.
  std::string type;
  std::string description;
};

/// An MCP server's resources and prompts take input and run code just as its tools do.
enum class ToolKind : std::uint8_t { Tool, Resource, Prompt };

constexpr auto names_of(ToolKind /*tag*/) {
  return std::to_array<std::string_view>({"tool", "resource", "prompt"});
}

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
  ToolKind kind = ToolKind::Tool;
  /// The SDK supplies its code.
  bool is_provided = false;
  Options options;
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
  /// Those of its tools and servers and, transitively, of its delegates.
  std::vector<Capability> capabilities;
  /// Indexes into `Inventory::mcp_servers`.
  std::vector<std::size_t> servers;
  Options options;
};

enum class ServerRole : std::uint8_t { Offered, Used };

constexpr auto names_of(ServerRole /*tag*/) { return std::to_array<std::string_view>({"offered", "used"}); }

struct McpServer {
  std::string name;
  std::string sdk;
  Location location;
  /// Whether the project is the server, or a client of it.
  ServerRole role = ServerRole::Offered;
  Options options;
  /// For a server that is used: what is known of its tools.
  std::vector<Capability> capabilities;
};

enum class ComponentKind : std::uint8_t {
  Guardrail,
  Session,
  Model,
  Policy,
  Workflow,
  Settings,
  Plugin,
  Hook
};

constexpr auto names_of(ComponentKind /*tag*/) {
  return std::to_array<std::string_view>(
      {"guardrail", "session", "model", "policy", "workflow", "settings", "plugin", "hook"});
}

/// A part of an agent system that is neither an agent, a tool nor a server.
struct Component {
  ComponentKind kind = ComponentKind::Guardrail;
  std::string name;
  std::string sdk;
  Location location;
  Options options;
  /// For a workflow, one for each dangerous step. For a policy, what it allows.
  std::vector<Capability> capabilities;
};

struct Skill {
  std::string name;
  /// A slash command, which is a skill of one file.
  bool is_command = false;
  Location location;
  /// As in `Extension`.
  std::string folder;
  std::string description;
  std::vector<std::string> grants;
  /// Of its grants and its scripts.
  std::vector<Capability> capabilities;
  /// False if some of its content could not be analysed.
  bool is_complete = true;
  /// Of its reported findings.
  std::optional<Severity> max_severity;
  /// How it is set off, and what it denies itself.
  Options options;
};

inline bool is_safe(const Skill& skill) { return skill.is_complete && skill.max_severity < Severity::High; }

/// The name of a credential that the project asks for, never its value.
struct CredentialName {
  std::string name;
  /// `cloud`, `database`, `messaging` or `api`.
  std::string family;
  /// Its first mention.
  Location location;
};

/// Each list is sorted by location, then name.
struct Inventory {
  std::vector<Agent> agents;
  std::vector<Tool> tools;
  std::vector<McpServer> mcp_servers;
  std::vector<Component> components;
  std::vector<Skill> skills;
  std::vector<CredentialName> credentials;
  std::vector<Dependency> dependencies;
};

/// Adds one inventory to another, and keeps the order and the indexes right.
void merge(Inventory& all, Inventory more);

/// As `merge`, but each list of `more` is moved to the end of its like, and nothing is sorted.
void append(Inventory& all, Inventory& more);

}  // namespace agentscan::model
