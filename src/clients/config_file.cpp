#include "config_file.hpp"

#include <algorithm>
#include <array>

#include "nodes.hpp"

namespace agentscan::clients {
namespace {

struct KnownFile {
  /// The last steps of its path, in lower case. The steps before them are its root.
  std::string_view ending;
  Layout layout;
  std::string_view client;
  bool is_certain = true;
};

/// The first that matches counts.
constexpr auto kKnownFiles = std::to_array<KnownFile>({
    {".claude/settings.json", Layout::ClaudeSettings, kClaudeCode},
    {".claude/settings.local.json", Layout::ClaudeSettings, kClaudeCode},
    {"managed-settings.json", Layout::ClaudeSettings, kClaudeCode, false},
    {".claude-plugin/plugin.json", Layout::Plugin, kClaudeCode},
    {".codex-plugin/plugin.json", Layout::Plugin, "codex"},
    {".cursor-plugin/plugin.json", Layout::Plugin, "cursor"},
    {"gemini-extension.json", Layout::Plugin, "gemini-cli"},
    {".claude-plugin/marketplace.json", Layout::Marketplace, kClaudeCode},
    {".claude/hooks/hooks.json", Layout::Hooks, kClaudeCode},
    {"hooks/hooks.json", Layout::Hooks, kClaudeCode, false},
    {".codex/hooks.json", Layout::Hooks, "codex"},
    {".cursor/hooks.json", Layout::Hooks, "cursor"},
    {".windsurf/hooks.json", Layout::Hooks, "windsurf"},
    {".lsp.json", Layout::Programs, kClaudeCode, false},
    {"monitors/monitors.json", Layout::Programs, kClaudeCode, false},
    {".mcp.json", Layout::Servers, kClaudeCode},
    {".claude.json", Layout::Servers, kClaudeCode},
    {"managed-mcp.json", Layout::Servers, kClaudeCode},
    {"claude_desktop_config.json", Layout::Servers, "claude-desktop"},
    {".cursor/mcp.json", Layout::Servers, "cursor"},
    {".vscode/mcp.json", Layout::Servers, "vscode"},
    {"user/mcp.json", Layout::Servers, "vscode"},
    {".codeium/windsurf/mcp_config.json", Layout::Servers, "windsurf"},
    {".gemini/settings.json", Layout::Servers, "gemini-cli"},
    {".qwen/settings.json", Layout::Servers, "qwen-code"},
    {".codex/config.toml", Layout::Servers, "codex"},
    {"cline_mcp_settings.json", Layout::Servers, "cline"},
    {".roo/mcp.json", Layout::Servers, "roo-code"},
    {".kiro/settings/mcp.json", Layout::Servers, "kiro"},
    {".opencode/opencode.json", Layout::Servers, "opencode"},
    {".opencode/opencode.jsonc", Layout::Servers, "opencode"},
    {"opencode.json", Layout::Servers, "opencode"},
    {"opencode.jsonc", Layout::Servers, "opencode"},
    {".vscode/settings.json", Layout::EditorSettings, "vscode", false},
    {"user/settings.json", Layout::EditorSettings, "vscode", false},
    {".zed/settings.json", Layout::EditorSettings, "zed", false},
    {"zed/settings.json", Layout::EditorSettings, "zed", false},
    {"mcp.json", Layout::Servers, "mcp", false},
    {"mcp.jsonc", Layout::Servers, "mcp", false},
    {"mcp_config.json", Layout::Servers, "mcp", false},
    {"mcp-config.json", Layout::Servers, "mcp", false},
    {"mcp_servers.json", Layout::Servers, "mcp", false},
    {"mcp-servers.json", Layout::Servers, "mcp", false},
    {"mcp_settings.json", Layout::Servers, "mcp", false},
});

constexpr auto kAgentFolders = std::to_array<std::pair<std::string_view, std::string_view>>({
    {".claude/", kClaudeCode},
    {".cursor/", "cursor"},
    {".gemini/", "gemini-cli"},
    {".github/", "copilot"},
    {".opencode/", "opencode"},
});

bool ends_with_steps(std::string_view path, std::string_view steps) {
  return path.ends_with(steps) &&
         (path.size() == steps.size() || path[path.size() - steps.size() - 1] == '/');
}

bool is_plugin_root(const collect::SourceTree& tree, const std::string& folder) {
  return collect::find_file(tree, folder + ".claude-plugin/plugin.json").has_value();
}

std::optional<ConfigFile> recognise_subagent(const collect::SourceTree& tree, std::size_t index,
                                             const std::string& lower) {
  const std::string from_root = '/' + lower;
  std::size_t start = std::string::npos;
  for (const std::string_view folder : {"/agents/", "/subagents/", "/.opencode/agent/"}) {
    if (start == std::string::npos) start = from_root.rfind(folder);
  }
  if (start == std::string::npos || lower.ends_with("/skill.md")) return std::nullopt;
  if (std::string_view(lower).substr(start).starts_with(".opencode/")) start += std::size(".opencode");
  ConfigFile file{.index = index,
                  .layout = Layout::Subagent,
                  .client = lower.ends_with(".agent.md") ? "copilot" : kClaudeCode,
                  .root = tree.files[index].path.substr(0, start)};
  for (const auto& [folder, client] : kAgentFolders) {
    if (!ends_with_steps(std::string_view(lower).substr(0, start), folder)) continue;
    file.client = client;
    file.root.resize(start - folder.size());
    return file;
  }
  file.is_certain = file.is_in_plugin = is_plugin_root(tree, file.root);
  // Those are the skill's own files.
  if (!file.is_certain && collect::find_file(tree, file.root + "SKILL.md")) return std::nullopt;
  return file;
}

}  // namespace

std::optional<ConfigFile> recognise(const collect::SourceTree& tree, std::size_t index) {
  const collect::File& file = tree.files[index];
  if (file.left_out || file.language) return std::nullopt;
  const std::string lower = to_lower(file.path);
  if (lower.ends_with(".md")) return recognise_subagent(tree, index, lower);
  if (constexpr std::string_view kHooks = ".github/hooks/";
      lower.ends_with(".json") && ends_with_steps(folder_of(lower), kHooks))
    return ConfigFile{.index = index,
                      .layout = Layout::Hooks,
                      .client = "copilot",
                      .root = file.path.substr(0, folder_of(lower).size() - kHooks.size())};
  const auto* known = std::ranges::find_if(
      kKnownFiles, [&](const KnownFile& candidate) { return ends_with_steps(lower, candidate.ending); });
  if (known == kKnownFiles.end()) return std::nullopt;
  ConfigFile found{.index = index,
                   .layout = known->layout,
                   .client = known->client,
                   .root = file.path.substr(0, file.path.size() - known->ending.size())};
  const bool is_plugin_part = known->ending == "hooks/hooks.json" || known->layout == Layout::Programs;
  const bool has_manifest = is_plugin_part && is_plugin_root(tree, found.root);
  found.is_certain = known->is_certain || has_manifest;
  found.is_in_plugin =
      is_plugin_part || known->layout == Layout::Plugin || known->layout == Layout::Marketplace;
  if (known->layout == Layout::Programs && !has_manifest) return std::nullopt;
  return found;
}

}  // namespace agentscan::clients
