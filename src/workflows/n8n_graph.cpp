#include "n8n_graph.hpp"

#include <algorithm>

#include "agentscan/rules/columns.hpp"
#include "slots.hpp"

namespace agentscan::workflows::n8n {
namespace {

using model::SinkKind;

NodeKind kind_named(std::string_view type, Position position, const Declarer& out) {
  constexpr std::string_view kRoles = "n8n-roles";
  if (type.ends_with("Tool")) type.remove_suffix(std::string_view("Tool").size());
  std::optional<std::string_view> columns = entry_named(kRoles, type, out);
  if (!columns) return {action_named("n8n-actions", type, position, out).value_or(Action{})};
  const std::string_view written = rules::take_column(*columns);
  const std::optional<Role> role = enum_named<Role>(written);
  if (!role) {
    add_bad_entry(kRoles, type, '`' + shown(written) + "` is no role, such as `agent`", position, out);
    return {};
  }
  NodeKind kind;
  kind.role = *role;
  if (const std::string_view fields = rules::take_column(*columns); !fields.empty()) kind.fields = fields;
  kind.sink_at = rules::take_column(*columns);
  return kind;
}

/// A query whose verb is not spelled out may do anything.
model::Mode mode_of_query(std::string_view query) {
  query = trim(query.substr(query.starts_with('=') ? 1 : 0));
  const std::string verb = to_lower(query.substr(0, query.find_first_of(" \t\n")));
  return verb == "with" ? model::Mode::Read : mode_of_verb(verb).value_or(model::Mode::Mutate);
}

}  // namespace

std::span<const std::size_t> Step::linked(std::string_view link) const {
  const auto found = inputs.find(link);
  return found == inputs.end() ? std::span<const std::size_t>() : found->second;
}

Graph graph_of(const Node& workflow, const Declarer& out) {
  Graph graph;
  for (const Node& node : workflow.at("nodes").items) {
    std::string_view type = node.at("type").text;
    type.remove_prefix(type.rfind('.') + 1);
    const Node& name = scalar_at(node, "name type");
    if (type.empty()) continue;
    graph.by_name.try_emplace(name.text, graph.steps.size());
    graph.steps.push_back({.node = node,
                           .name = name,
                           .parameters = node.at("parameters"),
                           .type = type,
                           .kind = kind_named(type, name.position, out),
                           .is_disabled = node.at("disabled").boolean().value_or(false)});
  }
  for (const formats::Entry& from : workflow.at("connections").entries) {
    const auto source = graph.by_name.find(from.key);
    if (source == graph.by_name.end()) continue;
    for (const formats::Entry& link : from.value.entries) {
      // A disabled node hands on items, and offers nothing else.
      if (link.key != "main" && graph.steps[source->second].is_disabled) continue;
      for (const Node* to : scalars_at(link.value, "node")) {
        const auto target = graph.by_name.find(to->text);
        if (target == graph.by_name.end()) continue;
        std::vector<std::size_t>& inputs = graph.steps[target->second].inputs[link.key];
        if (inputs.empty() || inputs.back() != source->second) inputs.push_back(source->second);
      }
    }
  }
  return graph;
}

std::optional<model::Capability> capability_of(const Step& step, const Declarer& out) {
  const NodeKind& kind = step.kind;
  if (kind.capability.empty()) return std::nullopt;
  const std::string_view setting = scalar_at(step.parameters, kind.sink_at).text;
  std::string target(kind.sink_at.empty() || kind.sink == SinkKind::Query ? step.type : "");
  if (target.ends_with("Tool")) target.resize(target.rfind("Tool"));
  if (kind.sink == SinkKind::Url && !setting.empty()) target = host_of(setting);
  if (kind.sink == SinkKind::Path && !setting.starts_with('=')) target = setting;
  model::Capability capability = out.capability(kind.capability, step.name.position, target, kind.place);
  const std::string_view operation = scalar_at(step.parameters, "operation method requestMethod mode").text;
  if (operation == "executeQuery") {
    capability.mode = mode_of_query(setting);
  } else if (capability.mode != model::Mode::Execute) {
    capability.mode = mode_of_verb(operation).value_or(capability.mode);
  }
  return capability;
}

}  // namespace agentscan::workflows::n8n
