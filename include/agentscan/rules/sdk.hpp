#pragma once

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
};
constexpr auto names_of(Construct /*tag*/) {
  return std::to_array<std::string_view>({"tool", "agent", "server", "listing", "dispatcher", "delegate"});
}

/// One argument that an SDK passes to a handler: `input`, `tool-name`, `other`, or a map of these.
struct Passed {
  enum class What : std::uint8_t { Other, Input, ToolName, Map };

  What what = What::Other;
  /// Its key in the enclosing map.
  std::string key;
  std::vector<Passed> fields;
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

  Selectors name;
  /// For a tool that the SDK provides.
  std::string fixed_name;
  Selectors description;
  Selectors schema;
  Selectors handler;
  Selectors approval;
  Selectors timeout;
  /// The handler's arguments. Without it, each parameter of the handler is an input of the tool.
  std::vector<Passed> passes;
  /// `capabilities:` as a list, with one `place:`: what a tool that the SDK provides can do.
  std::vector<Grant> capabilities;
  bool untrusted = false;

  Selectors tools;
  Selectors delegates;
  /// A plain function among `tools` is a tool.
  bool plain_functions = false;
  /// The agent that this one stands for or, for an agent, is a copy of.
  Selectors of;
};

/// A file of kind `sdk`.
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
