#pragma once

#include <map>

#include "declarer.hpp"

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

struct NodeKind {
  /// Types without their package. A type that ends in `Tool` is also looked up without that.
  std::string_view names;
  Role role = Role::Action;
  /// With the mode of the node's default operation.
  std::string_view capability;
  model::SinkKind sink = model::SinkKind::Prompt;
  /// The parameters that are such a sink.
  std::string_view sink_at;
  /// The fields of its result that a model or a stranger fills.
  std::string_view fields = "*";
  /// What it reads comes from outside.
  bool is_untrusted = false;
  model::Place place = model::Place::Host;
};

struct Step {
  const Node& node;
  const Node& name;
  const Node& parameters;
  std::string_view type;
  const NodeKind& kind;
  bool is_disabled = false;
  /// The steps linked to this one, by kind of link: `main`, `ai_tool` and so on.
  std::map<std::string_view, std::vector<std::size_t>> inputs;

  [[nodiscard]] std::span<const std::size_t> linked(std::string_view link) const;
};

struct Graph {
  std::vector<Step> steps;
  std::map<std::string_view, std::size_t> by_name;
};

Graph graph_of(const Node& workflow);

/// What the step does with its parameters as they are.
std::optional<model::Capability> capability_of(const Step& step, const Declarer& out);

}  // namespace agentscan::workflows::n8n
