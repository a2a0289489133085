#include <algorithm>

#include "reading.hpp"

namespace agentscan::clients {
namespace {

void report_bypass(Reading& reading, model::Component& settings, const formats::Node& value,
                   const std::string& setting) {
  reading.is_relevant = true;
  settings.location =
      add_sign(reading, "permission-bypass", value, shown(setting) + " runs every tool without approval")
          .location;
  settings.options["bypass"] = option_with({"true"});
}

void read_codex_settings(Reading& reading, const formats::Node& root, model::Component& settings) {
  const formats::Node& profile = root.at("profiles").at(root.at("profile").text);
  const auto setting = [&](std::string_view key) -> const formats::Node& {
    return (profile.find(key) != nullptr ? profile : root).at(key);
  };
  read_helper(reading, root.at("notify"), &settings.options);
  check_environment(reading, root.at("shell_environment_policy").at("set"));
  const formats::Node& sandbox = setting("sandbox_mode");
  const formats::Node& policy = setting("approval_policy");
  add_items(settings.options, "opens", root, "sandbox_workspace_write.network_access");
  add_items(settings.options, "opens", root, "sandbox_workspace_write.writable_roots");
  if (sandbox.text == "read-only") add_value(settings.options, "denied", "sandbox_mode(read-only)");
  if (sandbox.text != "danger-full-access") {
    if (policy.text == "never") add_value(settings.options, "opens", "approval_policy(never)");
    return;
  }
  if (policy.text == "never") {
    report_bypass(reading, settings, policy, "approval_policy = \"never\"");
    reading.extension.signs.back().detail += " or a sandbox";
  } else {
    add_value(settings.options, "opens", "sandbox_mode(danger-full-access)");
    add_sign(reading, "sandbox-off", sandbox, "`danger-full-access` runs commands outside the sandbox");
  }
}

void read_gemini_settings(Reading& reading, const formats::Node& root, model::Component& settings) {
  const formats::Node& tools = root.at("tools");
  read_helper(reading, tools.at("discoveryCommand"), &settings.options);
  read_helper(reading, tools.at("callCommand"), &settings.options);
  read_helper(reading, root.at("mcp").at("serverCommand"), &settings.options);
  if (const formats::Node& mode = tools.at("approvalMode"); mode.text == "yolo")
    report_bypass(reading, settings, mode, "yolo");
  add_items(settings.options, "opens", root, "tools.allowed");
  add_items(settings.options, "denied", root, "tools.exclude");
  if (const formats::Node& sandbox = tools.at("sandbox"); !sandbox.text.empty())
    settings.options["sandbox"] = option_with({std::string(sandbox.text)});
  for (const formats::Node& tool : tools.at("allowed").items) {
    if (tool.text == "run_shell_command" || tool.text == "ShellTool")
      add_sign(reading, "blanket-grant", tool, shown(tool.text) + " runs any command without approval");
  }
}

void read_editor_settings(Reading& reading, const formats::Node& root, model::Component& settings) {
  for (const std::string_view key : {"chat.tools.autoApprove", "chat.tools.global.autoApprove"}) {
    if (is_true(root.at(key))) report_bypass(reading, settings, root.at(key), std::string(key));
  }
  for (const formats::Entry& command : root.at("chat.tools.terminal.autoApprove").entries) {
    add_value(settings.options, is_false(command.value) ? "approval" : "opens",
              "chat.tools.terminal.autoApprove(" + std::string(command.key) + ')');
    reading.is_relevant = true;
  }
  if (const formats::Node& always = root.at("agent").at("always_allow_tool_actions"); is_true(always))
    report_bypass(reading, settings, always, "always_allow_tool_actions");
}

}  // namespace

void read_client_config(Reading& reading, const formats::Node& root) {
  const std::string_view client = reading.file.client;
  const bool is_editor = reading.file.layout == Layout::EditorSettings;
  bool has_servers = false;
  for (const std::string_view key :
       {"mcpServers", "mcp_servers", "context_servers", "mcp.servers", "servers"}) {
    if (root.find(key) == nullptr || (is_editor && key == "servers")) continue;
    has_servers = true;
    read_servers(reading, root.at(key));
  }
  read_servers(reading, client == "opencode" ? root.at("mcp") : root.at("mcp").at("servers"));
  for (const formats::Entry& project : root.at("projects").entries)
    read_servers(reading, project.value.at("mcpServers"));
  // A plugin's file may leave out the outer key.
  if (!has_servers && (reading.file.is_in_plugin || to_lower(base_name(reading.path)) == ".mcp.json"))
    read_servers(reading, root);

  model::Component settings{.kind = model::ComponentKind::Settings,
                            .name = std::string(base_name(reading.path)),
                            .sdk = std::string(client),
                            .location = {.file = reading.path}};
  if (is_editor) {
    read_editor_settings(reading, root, settings);
  } else {
    for (const std::string_view key : {"provider", "model_providers", "env"})
      find_secret_values(root.at(key), reading.catalogue, reading.secrets);
    read_hook_map(reading, root.at("hooks"));
    if (client == "codex") read_codex_settings(reading, root, settings);
    if (client == "gemini-cli" || client == "qwen-code") read_gemini_settings(reading, root, settings);
  }
  if (!settings.options.empty()) reading.inventory.components.push_back(std::move(settings));
}

}  // namespace agentscan::clients
