#include "json_sections.hpp"
#include "wording.hpp"

namespace agentscan::report {
namespace {

constexpr auto kToolKinds =
    std::to_array({model::ToolKind::Tool, model::ToolKind::Resource, model::ToolKind::Prompt});

void write_capabilities(JsonWriter& json, const std::vector<model::Capability>& capabilities) {
  json.objects("capabilities", capabilities, [&](const model::Capability& capability) {
    json.text("kind", name_of(capability.kind));
    json.text("mode", name_of(capability.mode));
    if (!capability.target.empty()) json.text("target", capability.target);
    json.text("place", name_of(capability.place));
    write_place(json, capability.location);
  });
}

void write_options(JsonWriter& json, const model::Options& options) {
  json.object("options", [&] {
    for (const auto& entry : options) {
      const model::Option& option = entry.second;
      json.object(entry.first, [&] {
        json.text("presence", option.is_default ? "default" : name_of(option.presence));
        if (option.is_default && option.presence != model::Presence::Set)
          json.text("default_presence", name_of(option.presence));
        json.texts("values", option.values);
      });
    }
  });
}

/// Where each tool stands when the tools, the resources and the prompts are counted as one list.
std::vector<std::size_t> positions_of(const std::vector<model::Tool>& tools) {
  std::vector<std::size_t> positions(tools.size());
  std::size_t next = 0;
  for (const model::ToolKind kind : kToolKinds) {
    for (std::size_t index = 0; index < tools.size(); ++index) {
      if (tools[index].kind == kind) positions[index] = next++;
    }
  }
  return positions;
}

void write_agent(JsonWriter& json, const model::Inventory& inventory, const model::Agent& agent,
                 const std::vector<std::size_t>& tool_positions) {
  json.text("name", agent.name);
  json.text("sdk", agent.sdk);
  json.text("language", language_name(agent.language));
  write_place(json, agent.location);
  json.texts("tools", names_at(agent.tools, inventory.tools));
  json.boolean("tools_complete", agent.tools_complete);
  json.texts("delegates", names_at(agent.delegates, inventory.agents));
  json.texts("mcp_servers", names_at(agent.servers, inventory.mcp_servers));
  std::vector<std::size_t> tools = agent.tools;
  for (std::size_t& tool : tools) tool = tool_positions.at(tool);
  json.numbers("tool_indexes", tools);
  json.numbers("delegate_indexes", agent.delegates);
  json.numbers("mcp_server_indexes", agent.servers);
  write_options(json, agent.options);
  write_capabilities(json, agent.capabilities);
}

void write_tool(JsonWriter& json, const model::Tool& tool) {
  json.text("name", tool.name);
  json.text("sdk", tool.sdk);
  json.text("language", language_name(tool.language));
  write_place(json, tool.location);
  if (!tool.server.empty()) json.text("server", tool.server);
  json.text("description_presence", name_of(tool.description.presence));
  if (tool.description.presence == model::Presence::Set) json.text("description", tool.description.text);
  json.objects("parameters", tool.parameters, [&](const model::Parameter& parameter) {
    json.text("name", parameter.name);
    json.text("type", parameter.type);
    if (!parameter.description.empty()) json.text("description", parameter.description);
  });
  json.text("approval", name_of(tool.approval));
  json.boolean("brings_untrusted_content", tool.brings_untrusted_content);
  json.boolean("provided", tool.is_provided);
  write_options(json, tool.options);
  write_capabilities(json, tool.capabilities);
}

void write_skill(JsonWriter& json, const model::Skill& skill) {
  json.text("name", skill.name);
  json.text("kind", kind_of(skill));
  write_place(json, skill.location);
  if (!skill.folder.empty()) json.text("folder", skill.folder);
  json.text("description", skill.description);
  json.boolean("is_safe", is_safe(skill));
  json.text("max_severity", skill.max_severity ? name_of(*skill.max_severity) : "none");
  json.boolean("complete", skill.is_complete);
  json.texts("grants", skill.grants);
  write_options(json, skill.options);
  write_capabilities(json, skill.capabilities);
}

void write_dependency(JsonWriter& json, const model::Dependency& dependency) {
  json.text("name", dependency.name);
  json.text("version", dependency.version);
  if (!dependency.range.empty()) json.text("range", dependency.range);
  json.text("ecosystem", name_of(dependency.ecosystem));
  write_place(json, dependency.location);
  json.boolean("direct", dependency.is_direct);
  json.boolean("development", dependency.is_for_development);
  json.text("source", name_of(dependency.source));
  if (!dependency.origin.empty()) json.text("origin", dependency.origin);
  if (!dependency.licence.empty()) json.text("licence", dependency.licence);
  if (!dependency.server.empty()) json.text("server", dependency.server);
  if (!dependency.needs.empty()) json.texts("needs", dependency.needs);
}

}  // namespace

void write_inventory(JsonWriter& json, const model::Inventory& inventory) {
  const std::vector<std::size_t> positions = positions_of(inventory.tools);
  json.objects("agents", inventory.agents,
               [&](const model::Agent& agent) { write_agent(json, inventory, agent, positions); });
  for (const model::ToolKind kind : kToolKinds) {
    std::vector<const model::Tool*> tools;
    for (const model::Tool& tool : inventory.tools) {
      if (tool.kind == kind) tools.push_back(&tool);
    }
    json.objects(std::string(name_of(kind)) + "s", tools,
                 [&](const model::Tool* tool) { write_tool(json, *tool); });
  }
  json.objects("mcp_servers", inventory.mcp_servers, [&](const model::McpServer& server) {
    json.text("name", server.name);
    json.text("sdk", server.sdk);
    write_place(json, server.location);
    json.text("role", name_of(server.role));
    write_options(json, server.options);
    write_capabilities(json, server.capabilities);
  });
  json.objects("components", inventory.components, [&](const model::Component& component) {
    json.text("kind", name_of(component.kind));
    json.text("name", component.name);
    json.text("sdk", component.sdk);
    write_place(json, component.location);
    write_options(json, component.options);
    write_capabilities(json, component.capabilities);
  });
  json.objects("skills", inventory.skills, [&](const model::Skill& skill) { write_skill(json, skill); });
  json.objects("credentials", inventory.credentials, [&](const model::CredentialName& credential) {
    json.text("name", credential.name);
    json.text("family", credential.family);
    write_place(json, credential.location);
  });
  json.objects("dependencies", inventory.dependencies,
               [&](const model::Dependency& dependency) { write_dependency(json, dependency); });
}

}  // namespace agentscan::report
