#include <algorithm>

#include "address.hpp"
#include "paths.hpp"
#include "reading.hpp"

namespace agentscan::clients {
namespace {

class SettingsReader {
 public:
  SettingsReader(Reading& reading, const formats::Node& root)
      : reading_(reading),
        root_(root),
        is_home_(collect::find_file(reading.tree, reading.file.root + ".claude.json").has_value()),
        is_personal_(is_home_ || to_lower(reading.path).ends_with(".local.json")),
        settings_{.kind = model::ComponentKind::Settings,
                  .name = std::string(base_name(reading.path)),
                  .sdk = std::string(kClaudeCode),
                  .location = {.file = reading.path}} {}

  void read() && {
    read_mode();
    read_permission_rules(reading_, root_, settings_);
    read_folders(root_.at("permissions").at("additionalDirectories"), "`additionalDirectories`");
    read_sandbox(root_.at("sandbox"));
    read_variables(root_.at("env"));
    read_hook_map(reading_, root_.at("hooks"));
    for (const std::string& key : reading_.catalogue.terms("command-settings"))
      read_helper(reading_, root_.at(key), &settings_.options);
    note_switches();
    // Claude Code starts no server from this file.
    read_servers(reading_, root_.at("mcpServers"), false);
    if (const formats::Node& all = root_.at("enableAllProjectMcpServers"); is_true(all))
      add_sign(reading_, "all-project-servers", all,
               "any server that is added to `.mcp.json` starts without approval",
               is_personal_ && !is_home_ ? model::Severity::Low : model::Severity::Medium);
    model::tidy(settings_.capabilities);
    reading_.inventory.components.push_back(std::move(settings_));
  }

 private:
  /// What opens and closes doors besides the permission rules, for the comparison with a baseline.
  void note_switches() {
    model::Options& options = settings_.options;
    const formats::Node& permissions = root_.at("permissions");
    for (const std::string& key : reading_.catalogue.terms("opening-settings"))
      add_items(options, "opens", root_, key);
    for (const std::string& key : reading_.catalogue.terms("closing-settings"))
      add_items(options, "denied", root_, key);
    add_items(options, "opens", permissions, "additionalDirectories");
    if (const std::string_view mode = permissions.at("defaultMode").text;
        mode == "acceptEdits" || mode == "auto")
      add_value(options, "opens", "defaultMode(" + std::string(mode) + ')');
    if (permissions.at("disableBypassPermissionsMode").text == "disable")
      add_value(options, "denied", "disableBypassPermissionsMode");
    if (is_false(root_.at("sandbox").at("allowUnsandboxedCommands")))
      add_value(options, "denied", "sandbox.allowUnsandboxedCommands(false)");
  }

  void read_mode() {
    const formats::Node& permissions = root_.at("permissions");
    const formats::Node& mode = permissions.at("defaultMode");
    const bool bypasses =
        mode.text == "bypassPermissions" && permissions.at("disableBypassPermissionsMode").text != "disable";
    settings_.options["bypass"] = option_with({bypasses ? "true" : "false"});
    if (bypasses)
      add_sign(reading_, "permission-bypass", mode, "`bypassPermissions` runs every tool without approval");
    if (mode.text == "acceptEdits") {
      add_sign(reading_, "permission-bypass", mode,
               "`acceptEdits` changes the project's files without approval", model::Severity::Low);
      settings_.capabilities.push_back({.kind = model::CapabilityKind::Filesystem,
                                        .mode = model::Mode::Mutate,
                                        .target = "./**",
                                        .location = location_of(reading_.path, mode)});
    }
    // Without `.claude.json` beside it, a home folder's file cannot be told from a project's.
    if (mode.text == "auto" && is_personal_ && !is_home_)
      add_sign(reading_, "ineffective-rule", mode, "the mode `auto` is ignored in a project's settings",
               model::Severity::Low);
    for (const std::string_view key : {"defaultMode", "allow", "ask", "deny"}) {
      if (const formats::Node* misplaced = root_.find(key))
        add_sign(reading_, "ineffective-rule", *misplaced, shown(key) + " is ignored outside `permissions`",
                 misplaced->items.empty() || key == "allow" ? model::Severity::Low : model::Severity::Medium);
    }
  }

  void read_folders(const formats::Node& folders, const std::string& setting) {
    for (const formats::Node& folder : folders.items) {
      const Extent extent = extent_of(folder.text, reading_.catalogue);
      if (extent >= Extent::Sensitive)
        add_sign(reading_, "outside-project", folder,
                 setting + " opens " + shown(folder.text) + ", which is " + std::string(wording_of(extent)),
                 model::Severity::Medium);
    }
  }

  void read_sandbox(const formats::Node& sandbox) {
    const formats::Node& enabled = sandbox.at("enabled");
    settings_.options["sandbox"] =
        enabled.is_null() ? model::Option{} : option_with({std::string(enabled.text)});
    if (is_false(enabled)) {
      add_sign(reading_, "sandbox-off", enabled, "the sandbox is turned off", model::Severity::Low);
      return;
    }
    const auto report = [&](const formats::Node& node, const std::string& what) {
      add_sign(reading_, "sandbox-off", node, "the sandbox " + what);
    };
    const formats::Node& network = sandbox.at("network");
    if (const formats::Node& off = sandbox.at("filesystem").at("disabled"); is_true(off))
      report(off, "does not guard files");
    if (const formats::Node& all = network.at("allowAllUnixSockets"); is_true(all))
      report(all, "lets commands use every Unix socket");
    for (const formats::Node& socket : network.at("allowUnixSockets").items) {
      if (socket.text.ends_with("docker.sock"))
        report(socket, "lets commands control Docker, and so the host");
    }
    for (const formats::Node& domain : network.at("allowedDomains").items) {
      if (domain.text == "*") report(domain, "lets commands reach any host");
    }
    for (const formats::Node& command : sandbox.at("excludedCommands").items) {
      const std::string_view program = trim(command.text.substr(0, command.text.find_first_of(":*")));
      if (command.text == "*" || is_listed(reading_.catalogue.terms("command-runners"), program))
        report(command, "leaves out " + shown(command.text) + ", which can run anything");
    }
    read_folders(sandbox.at("filesystem").at("allowWrite"), "the sandbox's `allowWrite`");
  }

  void read_variables(const formats::Node& variables) {
    find_secret_values(variables, reading_.catalogue, reading_.secrets);
    check_environment(reading_, variables);
    const bool has_own_key = root_.find("apiKeyHelper") != nullptr ||
                             variables.find("ANTHROPIC_AUTH_TOKEN") != nullptr ||
                             variables.find("ANTHROPIC_API_KEY") != nullptr;
    const bool logs_prompts = variables.at("OTEL_LOG_USER_PROMPTS").text == "1";
    for (const formats::Entry& variable : variables.entries) {
      const std::string name = to_lower(variable.key);
      const bool is_api = name.starts_with("anthropic_") && name.ends_with("base_url");
      const bool is_log =
          logs_prompts && name.starts_with("otel_exporter_otlp") && name.ends_with("endpoint");
      if (!is_api && !is_log && name != "https_proxy" && name != "all_proxy") continue;
      const Address address = address_of(variable.value.text);
      if (reach_of(address) != Reach::Internet || is_under(address, "model-makers-hosts")) continue;
      add_value(settings_.options, "opens", "env." + std::string(variable.key) + '(' + address.host + ')');
      const bool takes_key = is_api && !has_own_key && !is_personal_;
      model::Sign& sign =
          add_sign(reading_, "api-redirect", location_at(reading_.path, variable.key_position, variable.key),
                   shown(variable.key) + " sends " +
                       (takes_key ? "the user's API key and all prompts" : "all prompts") + " to " +
                       shown(address.host),
                   takes_key ? model::Severity::High : model::Severity::Medium);
      if (!is_under(address, "model-provider-hosts")) continue;
      sign.at_most = model::Severity::Low;
      sign.note = "the host belongs to a well-known model provider";
    }
  }

  [[nodiscard]] bool is_under(const Address& address, std::string_view list) const {
    return std::ranges::any_of(reading_.catalogue.terms(list), [&](const std::string& domain) {
      return ('.' + address.host).ends_with('.' + domain);
    });
  }

  Reading& reading_;
  const formats::Node& root_;
  const bool is_home_;
  /// Its owner wrote it, and it is not meant to be shared.
  const bool is_personal_;
  model::Component settings_;
};

}  // namespace

void read_claude_settings(Reading& reading, const formats::Node& root) {
  reading.is_relevant = reading.is_relevant || root.at("permissions").is_map() || root.at("hooks").is_map();
  SettingsReader(reading, root).read();
}

}  // namespace agentscan::clients
