#pragma once

#include <array>
#include <map>

#include "actions.hpp"

namespace agentscan::workflows::n8n {

enum class Role : std::uint8_t {
  /// Gives a result of its own.
  Action,
  Agent,
  /// Any other node whose result is what a model said.
  Chain,
  Model,
  Memory,
  McpClient,
  McpServer,
  /// Starts on a request to n8n's own web server.
  WebTrigger,
  /// Starts on a message from another service.
  MessageTrigger,
  /// These three hand on the items that they are given.
  Relay,
  Test,
  Guardrail,
  /// Builds items from named fields.
  Set,
  /// Makes an item of each entry in one field.
  Split,
  /// Lets a person approve each call of the tools that are linked to it.
  Review,
};
constexpr auto names_of(Role /*tag*/) {
  return std::to_array<std::string_view>({"action", "agent", "chain", "model", "memory", "mcp-client",
                                          "mcp-server", "web-trigger", "message-trigger", "relay", "test",
                                          "guardrail", "set", "split", "review"});
}

struct NodeKind : Action {
  Role role = Role::Action;
  /// The fields of its result that a model or a stranger fills.
  std::string_view fields = "*";
};

struct Step {
  const Node& node;
  const Node& name;
  const Node& parameters;
  std::string_view type;
  NodeKind kind;
  bool is_disabled = false;
  /// The steps linked to this one, by kind of link: `main`, `ai_tool` and so on.
  std::map<std::string_view, std::vector<std::size_t>> inputs;

  [[nodiscard]] std::span<const std::size_t> linked(std::string_view link) const;
};

struct Graph {
  std::vector<Step> steps;
  std::map<std::string_view, std::size_t> by_name;
};

Graph graph_of(const Node& workflow, const Declarer& out);

/// What the step does with its parameters as they are.
std::optional<model::Capability> capability_of(const Step& step, const Declarer& out);

}  // namespace agentscan::workflows::n8n
