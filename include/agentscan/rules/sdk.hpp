#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "agentscan/model/language.hpp"
#include "agentscan/rules/api_row.hpp"
#include "agentscan/rules/selector.hpp"

namespace agentscan::rules {

enum class Construct : std::uint8_t {
  Tool,
  Agent,
  Server,
  /// A handler that returns the descriptions of a server's tools.
  Listing,
  /// A handler that receives every call, with the tool's name.
  Dispatcher,
  /// Stands for the agent picked by `of`: a handoff, or an agent used as a tool.
  Delegate,
  Resource,
  Prompt,
  /// Stands for the tools and servers in it.
  Toolset,
  /// Adds tools, delegates or options to the agent, toolset or server picked by `of`.
  Amendment,
  /// Opens a port, for a server whose network transport is set up in the same file.
  Listener,
  /// A client of an MCP server.
  Connection,
  Guardrail,
  Session,
  Model,
  /// A call whose result is what a model said.
  Reply,
};
constexpr auto names_of(Construct /*tag*/) {
  return std::to_array<std::string_view>({"tool", "agent", "server", "listing", "dispatcher", "delegate",
                                          "resource", "prompt", "toolset", "amendment", "listener",
                                          "connection", "guardrail", "session", "model", "reply"});
}

/// One argument that an SDK passes to a handler: `input`, `tool-name`, `other`, or a map of these.
struct Passed {
  enum class What : std::uint8_t { Other, Input, ToolName, Map };

  What what = What::Other;
  /// Its key in the enclosing map.
  std::string key;
  std::vector<Passed> fields;
};

/// Where a neutral option is given: selectors, or `{at:, is:, default:}`.
struct OptionRow {
  std::string name;
  Selectors at;
  /// If given, the option is `true` or `false` by whether its value is among these.
  std::vector<std::string> is;
  /// Key `default`.
  std::vector<std::string> fallback;
};

/// A construct of an SDK. Each field is the key of the same name unless it says otherwise. A row has
/// one of `call` (path patterns; decorators are calls), `extends` (path patterns of base classes) or
/// `shape: true` (any class or object with these members). In the last two, selectors name members.
struct SdkRow {
  Construct makes = Construct::Tool;
  std::vector<std::string> call;
  std::vector<std::string> extends;
  bool shape = false;
  /// The row also applies to this method of a receiver that could not be resolved, if the project imports the
  /// SDK.
  std::vector<std::string> method;
  /// `when: {at:, is: [...]}`: the value picked must be a constant, or a library path ending, in the list.
  Selectors when_at;
  std::vector<std::string> when_is;
  /// `unless:`, the opposite.
  Selectors unless_at;
  std::vector<std::string> unless_is;
  /// For a tool that the SDK provides: the texts that stand for it in a list of tools.
  std::vector<std::string> named;

  Selectors name;
  /// For a tool that the SDK provides.
  std::string fixed_name;
  Selectors description;
  Selectors schema;
  Selectors handler;
  /// A name that comes from a class is written as `database-query`.
  bool kebab_name = false;
  /// Picks the name of the method of `handler` that is the real handler.
  Selectors handler_name;
  /// The tool is only described here. Its handler is found by its name.
  bool by_name = false;
  /// The handler's parameter of this type holds the input, as its field `0`.
  std::string input_wrapper;
  /// With those of the keys `approval` and `timeout`.
  std::vector<OptionRow> options;
  /// The handler's arguments. Without it, each parameter of the handler is an input of the tool.
  std::vector<Passed> passes;
  /// `capabilities:` as a list, with one `place:`: what a tool that the SDK provides can do.
  std::vector<Grant> capabilities;
  bool untrusted = false;

  Selectors tools;
  Selectors delegates;
  /// Tools that it holds, but may use only with approval.
  Selectors asks_for;
  Selectors denied;
  /// The names of the tools that it has when `bypass` is on and `asks_for` is not given.
  std::vector<std::string> default_tools;
  Selectors servers;
  /// The nodes of a graph. A function among them brings the agents and toolsets that it uses.
  Selectors steps;
  /// Delegates that cannot be resolved are the other agents of the same class.
  bool gathers = false;
  /// Key `inline`: rows for maps among its tools and delegates.
  std::vector<SdkRow> inline_rows;
  /// `settings: {at:, file:}` picks an entry of a YAML file whose keys are further options.
  Selectors settings_at;
  std::string settings_file;
  /// A list of chat messages, of which those with the role `system` are instructions.
  Selectors messages;
  /// A plain function among `tools` is a tool.
  bool plain_functions = false;
  /// What this stands for, amends, belongs to or, for an agent, is a copy of.
  Selectors of;
};

/// The selectors of one of a row's options.
inline const Selectors& selectors_of(const SdkRow& row, std::string_view option) {
  static const Selectors kNowhere;
  const auto found = std::ranges::find(row.options, option, &OptionRow::name);
  return found == row.options.end() ? kNowhere : found->at;
}

/// A file of kind `sdk`. One without rows names an SDK that is known but not supported.
struct Sdk {
  std::string id;
  /// Key `language`.
  model::Ecosystem ecosystem = model::Ecosystem::Python;
  /// Starts of import specifiers, such as `mcp` or `@openai/agents`.
  std::vector<std::string> modules;
  /// Names that the SDK is published under. A local package with such a name is the SDK itself.
  std::vector<std::string> packages;
  /// Types or names of the parameters that the SDK fills in, not the model. A final `*` matches any ending.
  std::vector<std::string> injected;
  std::vector<SdkRow> rows;
};

}  // namespace agentscan::rules
