#include "fields.hpp"

#include "../flow/sinks.hpp"
#include "agentscan/base/lists.hpp"
#include "agentscan/base/text.hpp"
#include "agentscan/eval/schema.hpp"

namespace agentscan::analyze {

namespace {

using model::Presence;
using rules::Field;
using rules::Fields;

Field capability_field(const std::vector<model::Capability>& all) {
  std::vector<std::string> names;
  for (const model::Capability& capability : all) {
    const std::string kind(name_of(capability.kind));
    for (const std::string& name : {kind, std::string(kind).append("/").append(name_of(capability.mode))}) {
      add_once(names, name);
    }
  }
  return list_field(std::move(names));
}

/// Adds each option that is not a field already.
Fields with_options(Fields fields, const model::Options& options) {
  std::vector<std::string> defaulted;
  for (const auto& [name, option] : options) {
    fields.try_emplace(name, Field{.presence = option.presence, .values = option.values});
    if (option.is_default) defaulted.emplace_back(name);
  }
  fields["defaulted"] = list_field(std::move(defaulted));
  return fields;
}

void add_name(std::vector<std::string>& names, std::string_view name) {
  if (std::ranges::count(names, trim(name)) == 0) names.emplace_back(trim(name));
}

/// Whether an agent's guard or toolset is for this tool or server in particular.
bool is_held_back(const model::Options& of_agent, const std::string& name) {
  return std::ranges::binary_search(option_of(of_agent, "approval").values, name);
}

}  // namespace

Field list_field(std::vector<std::string> values) {
  return {.presence = values.empty() ? Presence::Absent : Presence::Set, .values = std::move(values)};
}

Field text_field(std::string_view value) {
  return value.empty() ? Field{} : list_field({std::string(trim(value))});
}

Field flag_field(bool is_set) { return {.presence = is_set ? Presence::Set : Presence::Absent}; }

FieldSource::FieldSource(const model::Inventory& inventory, const std::vector<ToolEffects>& effects)
    : inventory_(inventory),
      effects_(effects),
      is_delegate_(inventory.agents.size()),
      is_picked_by_model_(inventory.agents.size()),
      ends_run_(inventory.tools.size()) {
  for (std::size_t index = 0; index < inventory.tools.size(); ++index)
    powers_.push_back(powers_of(inventory.tools[index], effects[index]));
  for (const model::Agent& agent : inventory.agents) {
    for (const std::size_t delegate : agent.delegates) {
      is_delegate_[delegate] = true;
      // A sequence, loop or graph has no instructions, and picks nothing.
      if (is_on(option_of(agent.options, "instructions"))) is_picked_by_model_[delegate] = true;
    }
    if (!is_on(option_of(agent.options, "output_is_final"))) continue;
    for (const std::size_t tool : agent.tools) ends_run_[tool] = true;
  }
  for (const model::Component& component : inventory.components) {
    const auto found = component.options.find("safety_settings");
    if (found != component.options.end() && found->second.presence != Presence::Absent)
      safety_settings_.try_emplace(component.location.file, &found->second);
  }
}

Fields FieldSource::of_tool(std::size_t index) const {
  const model::Tool& tool = inventory_.tools[index];
  std::vector<std::string> parameters;
  std::vector<std::string> untyped;
  for (const model::Parameter& parameter : tool.parameters) {
    parameters.push_back(parameter.name);
    if (parameter.type == name_of(eval::Schema::Type::Any)) untyped.push_back(parameter.name);
  }
  const bool is_on_host =
      std::ranges::count(tool.capabilities, model::Place::Host, &model::Capability::place) > 0;
  Fields fields = with_options(
      {{"name", text_field(tool.name)},
       {"kind", text_field(name_of(tool.kind))},
       {"sdk", text_field(tool.sdk)},
       {"language", text_field(name_of(tool.language))},
       {"server", text_field(tool.server)},
       {"provided", flag_field(tool.is_provided)},
       {"description",
        {.presence = tool.description.presence, .values = text_field(tool.description.text).values}},
       {"approval", {.presence = tool.approval}},
       {"can_ask", flag_field(tool.options.contains("approval"))},
       {"parameters", list_field(std::move(parameters))},
       {"untyped_parameters", list_field(std::move(untyped))},
       {"capabilities", capability_field(tool.capabilities)},
       {"place", text_field(is_on_host ? "host" : "sandbox")},
       {"chooses", list_field(powers_[index].chooses)},
       {"changes", list_field(powers_[index].changes)},
       {"throws", flag_field(effects_[index].habits.throws)},
       {"prints", flag_field(effects_[index].habits.prints)}},
      tool.options);
  if (ends_run_[index]) fields["output_is_final"] = text_field("true");
  return fields;
}

const Powers& FieldSource::powers_in(std::size_t agent, std::size_t tool) const {
  static const Powers kNone;
  const model::Options& options = inventory_.agents[agent].options;
  const model::Option& sandbox = option_of(options, "sandbox");
  // An agent's own sandbox holds the SDK's shell, and not the project's handlers.
  const bool may_be_confined =
      is_on(sandbox) || (options.contains("sandbox") && sandbox.presence == Presence::Unresolved);
  return may_be_confined && inventory_.tools[tool].is_provided && powers_[tool].executes() ? kNone
                                                                                           : powers_[tool];
}

Presence FieldSource::approval_of(std::size_t agent, std::size_t tool) const {
  const model::Options& options = inventory_.agents[agent].options;
  const model::Option& guard = option_of(options, "tool_guard");
  if (inventory_.tools[tool].approval != Presence::Absent) return inventory_.tools[tool].approval;
  if (is_held_back(options, inventory_.tools[tool].name)) return Presence::Set;
  if (options.contains("tool_guard") && guard.presence == Presence::Unresolved) return Presence::Unresolved;
  return is_on(guard) ? Presence::Set : Presence::Absent;
}

Fields FieldSource::of_grant(std::size_t agent, std::size_t tool) const {
  Fields fields = of_tool(tool);
  fields["tool"] = fields["name"];
  fields["agent"] = text_field(inventory_.agents[agent].name);
  fields["approval"] = {.presence = approval_of(agent, tool)};
  fields["chooses"] = list_field(powers_in(agent, tool).chooses);
  fields["alike"] = list_field(grants_like(agent, tool));
  fields["bypassed"] = flag_field(is_on(option_of(inventory_.agents[agent].options, "bypass")));
  fields["executing_tools"] = list_field(unapproved(agent, &Powers::executes));
  for (const auto& [name, field] : with_options({}, inventory_.agents[agent].options)) {
    const auto [own, is_new] = fields.try_emplace(name, field);
    if (own->second.presence == Presence::Unresolved && name != "approval") own->second = field;
  }
  return fields;
}

std::vector<std::string> FieldSource::unapproved(std::size_t agent, bool (Powers::*test)() const) const {
  std::vector<std::string> names;
  for (const std::size_t tool : inventory_.agents[agent].tools) {
    if ((powers_in(agent, tool).*test)() && approval_of(agent, tool) == Presence::Absent)
      add_name(names, inventory_.tools[tool].name);
  }
  return names;
}

std::vector<std::string> FieldSource::grants_like(std::size_t agent, std::size_t tool) const {
  std::vector<std::string> names;
  if (!inventory_.tools[tool].is_provided) return names;
  for (const std::size_t other : inventory_.agents[agent].tools) {
    if (!inventory_.tools[other].is_provided || powers_[other].chooses != powers_[tool].chooses ||
        approval_of(agent, other) != approval_of(agent, tool))
      continue;
    if (names.empty() && other != tool) break;
    add_name(names, inventory_.tools[other].name);
  }
  return names;
}

Field FieldSource::safety_settings_of(const model::Agent& agent) const {
  const auto found = safety_settings_.find(agent.location.file);
  if (found == safety_settings_.end()) return {.presence = Presence::Absent};
  return {.presence = found->second->presence, .values = found->second->values};
}

void FieldSource::add_legs_of(std::size_t agent, Legs& legs) const {
  const auto add = [&](const std::string& name, const Powers& powers, bool is_unapproved) {
    if (powers.reads_untrusted) add_name(legs.untrusted, name);
    if (powers.reads_private && is_unapproved) add_name(legs.private_data, name);
    if (powers.sends_out && is_unapproved) add_name(legs.outlets, name);
  };
  const model::Agent& holder = inventory_.agents[agent];
  for (const std::size_t tool : holder.tools)
    add(inventory_.tools[tool].name, powers_in(agent, tool), approval_of(agent, tool) == Presence::Absent);
  for (const std::size_t index : holder.servers) {
    const model::McpServer& server = inventory_.mcp_servers[index];
    const bool is_unapproved = !is_on(option_of(server.options, "approval")) &&
                               !is_held_back(holder.options, server.name) &&
                               !is_on(option_of(holder.options, "tool_guard"));
    const std::vector<std::size_t> own_tools = tools_behind(inventory_, server);
    if (own_tools.empty()) add(server.name, powers_of(server), is_unapproved);
    for (const std::size_t tool : own_tools) add(inventory_.tools[tool].name, powers_[tool], is_unapproved);
  }
}

FieldSource::Legs FieldSource::path_of(std::size_t agent) const {
  Legs legs;
  for (const std::size_t reached : agents_reached(inventory_, agent)) add_legs_of(reached, legs);
  // One tool that is all three legs is a finding of its own.
  const bool is_one_tool =
      legs.untrusted == legs.private_data && legs.untrusted == legs.outlets && legs.outlets.size() == 1;
  return is_one_tool || legs.untrusted.empty() || legs.private_data.empty() || legs.outlets.empty() ? Legs{}
                                                                                                    : legs;
}

Fields FieldSource::of_agent(std::size_t index) const {
  const model::Agent& agent = inventory_.agents[index];
  std::vector<std::string> tools;
  std::vector<std::string> delegates;
  std::vector<std::string> executing;
  for (const std::size_t tool : agent.tools) add_name(tools, inventory_.tools[tool].name);
  Legs path = path_of(index);
  for (const std::size_t delegate : agent.delegates) {
    add_name(delegates, inventory_.agents[delegate].name);
    if (!unapproved(delegate, &Powers::executes).empty())
      add_name(executing, inventory_.agents[delegate].name);
    // The path is shown once, at the innermost agent that has all of it.
    const bool leads_back = std::ranges::count(agents_reached(inventory_, delegate), index) > 0;
    if (!path.outlets.empty() && (!leads_back || delegate < index) && !path_of(delegate).outlets.empty())
      path = {};
  }
  Legs own;
  add_legs_of(index, own);
  constexpr std::size_t kMostNamed = 3;
  for (auto* leg : {&path.untrusted, &path.private_data, &path.outlets})
    leg->resize(std::min(leg->size(), kMostNamed));
  Fields fields{{"name", text_field(agent.name)},
                {"sdk", text_field(agent.sdk)},
                {"language", text_field(name_of(agent.language))},
                {"tools", list_field(std::move(tools))},
                {"tools_complete", flag_field(agent.tools_complete)},
                {"capabilities", capability_field(agent.capabilities)},
                {"delegates", list_field(std::move(delegates))},
                {"is_delegate", flag_field(is_delegate_[index])},
                {"picked_by_model", flag_field(is_picked_by_model_[index])},
                {"executing_tools", list_field(unapproved(index, &Powers::executes))},
                {"changing_tools", list_field(unapproved(index, &Powers::alters))},
                {"safety_settings", safety_settings_of(agent)},
                {"executing_delegates", list_field(std::move(executing))},
                {"untrusted_sources", list_field(std::move(own.untrusted))},
                {"path_in", list_field(std::move(path.untrusted))},
                {"path_data", list_field(std::move(path.private_data))},
                {"path_out", list_field(std::move(path.outlets))}};
  for (const std::string_view partial : {"tools", "capabilities"}) {
    if (!agent.tools_complete && fields[partial].presence == Presence::Absent)
      fields[partial].presence = Presence::Unresolved;
  }
  return with_options(std::move(fields), agent.options);
}

Fields fields_of(const model::McpServer& server) {
  return with_options({{"name", text_field(server.name)},
                       {"sdk", text_field(server.sdk)},
                       {"role", text_field(name_of(server.role))},
                       {"capabilities", capability_field(server.capabilities)}},
                      server.options);
}

Fields fields_of(const model::Component& component) {
  std::vector<std::string> targets(component.capabilities.size());
  std::ranges::transform(component.capabilities, targets.begin(), &model::Capability::target);
  return with_options({{"name", text_field(component.name)},
                       {"kind", text_field(name_of(component.kind))},
                       {"sdk", text_field(component.sdk)},
                       {"capabilities", capability_field(component.capabilities)},
                       {"targets", list_field(std::move(targets))},
                       {"count", text_field(std::to_string(component.capabilities.size()))}},
                      component.options);
}

Fields fields_of(const model::Tool& tool, const Effect& effect) {
  const std::string& target = effect.capability.target;
  return {{"tool", text_field(tool.name)},
          {"api", text_field(effect.api)},
          {"capability", capability_field({effect.capability})},
          {"target", target.empty() ? Field{.presence = Presence::Unresolved} : text_field(target)},
          {"timeout", {.presence = effect.timeout}},
          {"takes_input", flag_field(effect.takes_input)},
          {"approval", {.presence = tool.approval}}};
}

Fields fields_of(const model::Tool* tool, const Flow& flow) {
  // A reply is a field of the response, so it is never `by_design`. Its trace still says what it became.
  const bool names_program =
      flow.kind == model::SinkKind::Argument && (flow.by_design || flow.trace.back().note == kRunAsProgram);
  return {{"tool", text_field(tool != nullptr ? tool->name : "")},
          {"argument", text_field(flow.argument.empty() ? "input" : flow.argument)},
          {"api", text_field(flow.api)},
          {"from", text_field(name_of(flow.from))},
          {"to", text_field(name_of(flow.kind))},
          {"program", flag_field(names_program)},
          {"sandboxed", flag_field(flow.sandboxed)},
          {"approval", {.presence = tool != nullptr ? tool->approval : Presence::Absent}}};
}

}  // namespace agentscan::analyze
