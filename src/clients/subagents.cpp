#include <algorithm>
#include <set>

#include "agentscan/base/redact.hpp"
#include "agentscan/clients/permission.hpp"
#include "agentscan/formats/frontmatter.hpp"
#include "reading.hpp"

namespace agentscan::clients {
namespace {

bool is_subagent(const formats::Node& fields, bool is_certain) {
  if (is_certain) return fields.is_map();
  return fields.find("name") != nullptr &&
         (fields.find("tools") != nullptr || fields.find("model") != nullptr);
}

/// `tools` only narrows what a subagent may ask for, so these are capabilities and not grants.
void read_tools(const Reading& reading, const formats::Node& fields, model::Agent& agent) {
  std::vector<Permission> tools = read_permissions(fields.at("tools"), reading.path);
  std::vector<std::string> texts;
  texts.reserve(tools.size());
  for (const Permission& tool : tools) texts.push_back(tool.text);
  agent.options["restriction"] = option_with(texts);
  const bool inherits = fields.at("tools").is_null() || is_listed(texts, "*");
  // Other clients have other names for their tools, and what is inherited includes every server's.
  agent.tools_complete = !inherits && reading.file.client == kClaudeCode;
  if (inherits) {
    for (const std::string_view list : {"shell-tools", "reading-tools", "editing-tools", "web-tools"})
      tools.push_back({.tool = reading.catalogue.terms(list).front(), .location = agent.location});
  }
  std::set<std::string> denied;
  for (const Permission& tool : read_permissions(fields.at("disallowedTools"), reading.path)) {
    add_value(agent.options, "denied", tool.text);
    if (tool.scope.empty()) denied.insert(tool.tool);
  }
  for (const Permission& tool : tools) {
    if (tool.tool != "*" && !denied.contains(tool.tool))
      std::ranges::move(capabilities_of(tool, reading.catalogue), std::back_inserter(agent.capabilities));
  }
}

void read_permission_mode(Reading& reading, const formats::Node& mode, model::Agent& agent) {
  const bool asks_for_bypass = mode.text == "bypassPermissions";
  agent.options["bypass"] = option_with({asks_for_bypass && !reading.file.is_in_plugin ? "true" : "false"});
  if (!asks_for_bypass) return;
  model::Sign& sign = add_sign(reading, "permission-bypass", mode,
                               "subagent " + shown(agent.name) + " runs its tools without approval");
  const bool only_reads = std::ranges::all_of(agent.capabilities, [](const model::Capability& capability) {
    return capability.kind == model::CapabilityKind::Filesystem && capability.mode == model::Mode::Read;
  });
  if (reading.file.is_in_plugin) {
    sign.at_most = model::Severity::Low;
    sign.note = "a plugin's subagent ignores this field, unless the file is copied into a project";
  } else if (only_reads) {
    sign.at_most = model::Severity::Medium;
    sign.note = "its tools only read files";
  }
}

}  // namespace

void read_subagent(Reading& reading) {
  const formats::Frontmatter frontmatter = formats::read_frontmatter(reading.text);
  const formats::Node& fields = frontmatter.fields.root;
  reading.is_relevant = is_subagent(fields, reading.file.is_certain);
  if (!reading.is_relevant) return;
  model::Extension& extension = reading.extension;
  const std::string_view file_name = base_name(reading.path);
  extension.name =
      fields.at("name").text.empty() ? file_name.substr(0, file_name.find('.')) : fields.at("name").text;
  extension.description = fields.at("description").text;

  model::Agent agent{.name = redact_secrets(extension.name),
                     .sdk = std::string(reading.file.client),
                     .language = model::Language::Workflow,
                     .location = extension.location};
  for (const auto& [option, key] : {std::pair("description", "description"), std::pair("model", "model"),
                                    std::pair("turn_limit", "maxTurns")})
    agent.options[option] =
        fields.at(key).text.empty() ? model::Option{} : option_with({std::string(fields.at(key).text)});
  read_tools(reading, fields, agent);
  read_hook_map(reading, fields.at("hooks"));
  for (const formats::Node& servers : one_or_many(fields.at("mcpServers"))) {
    read_servers(reading, servers, !reading.file.is_in_plugin);
    if (servers.is_string() && !reading.file.is_in_plugin)
      agent.capabilities.push_back({.kind = model::CapabilityKind::Mcp,
                                    .mode = model::Mode::Execute,
                                    .target = redact_secrets(servers.text),
                                    .location = location_of(reading.path, servers)});
  }
  for (const model::McpServer& server : reading.inventory.mcp_servers) {
    agent.servers.push_back(agent.servers.size());
    std::ranges::copy(server.capabilities, std::back_inserter(agent.capabilities));
  }
  model::tidy(agent.capabilities);
  read_permission_mode(reading, fields.at("permissionMode"), agent);
  reading.inventory.agents.push_back(std::move(agent));
  report_secrets(reading);
  mask_inventory(reading);
}

}  // namespace agentscan::clients
