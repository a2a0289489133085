#include <algorithm>
#include <deque>
#include <map>
#include <memory>
#include <set>

#include "agentscan/base/paths.hpp"
#include "agentscan/base/text.hpp"
#include "agentscan/collect/conventions.hpp"
#include "agentscan/collect/folders.hpp"
#include "agentscan/collect/targets.hpp"
#include "contents.hpp"
#include "named_scripts.hpp"
#include "walk.hpp"

namespace agentscan::collect {
namespace {

namespace fs = std::filesystem;
using model::SkipReason;

/// Only these are opened. The folders above them also hold credentials, history and transcripts.
std::vector<std::string> installed_places() {
  std::vector<std::string> places;
  const auto add = [&](const std::string& folder, Words names) {
    for (const std::string_view name : names) places.push_back(folder + std::string(name));
  };
  add("", {".claude.json", ".mcp.json", ".agents/skills", ".copilot/skills", ".copilot/agents",
           ".copilot/mcp-config.json", ".config/agents/skills", ".config/zed/settings.json"});
  add(".claude/", {"settings.json", "settings.local.json", "CLAUDE.md", "skills", "commands", "agents",
                   "hooks", "rules", "output-styles", "plugins/cache", "plugins/repos"});
  add(".codex/", {"config.toml", "hooks.json", "AGENTS.md", "skills", "prompts", "plugins/cache"});
  add(".cursor/", {"mcp.json", "hooks.json", "skills", "commands", "agents", "rules", "hooks"});
  add(".gemini/", {"settings.json", "GEMINI.md", "skills", "commands", "extensions"});
  add(".codeium/windsurf/", {"mcp_config.json", "skills"});
  add(".config/opencode/", {"opencode.json", "opencode.jsonc", "AGENTS.md", "skill", "skills", "command",
                            "commands", "agent", "agents"});
  for (const std::string base : {".config/", "Library/Application Support/", "AppData/Roaming/"}) {
    add(base, {"Claude/claude_desktop_config.json"});
    for (const char* editor : {"Code", "Code - Insiders", "VSCodium", "Cursor", "Windsurf"}) {
      add(base + editor + "/User/",
          {"mcp.json", "globalStorage/saoudrizwan.claude-dev/settings/cline_mcp_settings.json"});
    }
  }
  return places;
}

std::vector<std::string> entries_of(const fs::path& folder) {
  return names_in(folder).value_or(std::vector<std::string>());
}

bool is_markdown_name(std::string_view name) { return to_lower(name).ends_with(".md"); }

bool is_config_name(std::string_view path) {
  return ends_with_one_of(
      path, {"settings.json", "settings.local.json", "hooks.json", "mcp.json", "config.json", ".claude.json",
             "plugin.json", "extension.json", "opencode.json", "opencode.jsonc", "/config.toml"});
}

class HomeReader {
 public:
  HomeReader(const Home& home, Options options) : home_(home), options_(std::move(options)) {
    options_.untrusted = true;
  }

  SourceTree run() && {
    for (const std::string& place : installed_places()) mount(place, location_of(place));
    std::error_code error;
    // Marketplaces also hold what is not installed. Clients without a cache run plugins from there.
    if (!fs::exists(location_of(".claude/plugins/cache"), error))
      mount(".claude/plugins/marketplaces", location_of(".claude/plugins/marketplaces"));
    add_loose_scripts();
    // Links wait, so that a skill is listed under its own path if it can be.
    for (; !links_.empty(); links_.pop_front()) mount(links_.front().first, links_.front().second);
    add_named_scripts();

    std::ranges::sort(tree_.files, {}, &File::path);
    std::ranges::stable_sort(tree_.skipped, {}, &model::Skip::file);
    read_from_disk(tree_, [locations = std::make_shared<const Locations>(std::move(locations_))](
                              const File& file) { return locations->at(file.path); });
    return std::move(tree_);
  }

 private:
  using Locations = std::map<std::string, fs::path>;

  [[nodiscard]] fs::path location_of(std::string_view place) const {
    for (const auto& [usual, moved] : {std::pair<std::string_view, const fs::path&>{".config/", home_.config},
                                       {".claude/", home_.claude},
                                       {".codex/", home_.codex}}) {
      if (place.starts_with(usual) && !moved.empty()) return moved / place.substr(usual.size());
    }
    return (place == ".claude.json" && !home_.claude.empty() ? home_.claude : home_.folder) / place;
  }

  /// Hooks and status lines are often kept right beside the settings.
  void add_loose_scripts() {
    for (const std::string& name : entries_of(location_of(".claude/"))) {
      if (ends_with_one_of(name, {".sh", ".py", ".js", ".mjs", ".ts"}))
        mount(".claude/" + name, location_of(".claude/" + name));
    }
  }

  /// Hooks, helpers and servers may run a script from anywhere in the home folder, and it may run others.
  void add_named_scripts() {
    std::vector<std::string> configs;
    for (const File& file : tree_.files) {
      if (is_config_name(file.path)) configs.push_back(file.path);
    }
    std::ranges::sort(configs);
    for (const std::string& config : configs) {
      for (const std::string& written : scripts_of_config(locations_.at(config))) add_script(written, config);
    }
    for (; !scripts_.empty(); scripts_.pop_front()) {
      const std::string& script = scripts_.front();
      for (const std::string& written : paths_in_script(locations_.at(script))) add_script(written, script);
    }
  }

  void add_script(const std::string& written, const std::string& named_in) {
    constexpr std::size_t kMostScripts = 1000;
    const std::optional<std::string> path = path_in_home(written, named_in);
    if (!path) return;
    if (!named_.contains(*path)) {
      const auto known = locations_.find(*path);
      if (!is_script_file(known != locations_.end() ? known->second : location_of(*path))) return;
      named_.insert(*path);
      if (named_.size() > kMostScripts && known == locations_.end()) {
        tree_.skipped.push_back({*path, SkipReason::TooLarge, "commands lead to over 1,000 scripts"});
      } else if (known == locations_.end()) {
        mount(*path, location_of(*path));
      }
      if (locations_.contains(*path)) scripts_.push_back(*path);
    }
    if (written.find_first_of("/~$") == 0) tree_.links.emplace(written, *path);
  }

  /// Nothing for a path that leads out of the home folder, or that starts with an unknown variable.
  [[nodiscard]] std::optional<std::string> path_in_home(const std::string& written,
                                                        const std::string& named_in) const {
    const std::string first = written.substr(0, written.find('/'));
    const std::string rest = written.substr(first.size());
    fs::path path;
    if (is_one_of(first, {"~", "$HOME", "${HOME}", "${env:HOME}", "${userHome}"})) {
      path = '.' + rest;
    } else if (starts_with_one_of(first, {"$CLAUDE_CONFIG_DIR", "${CLAUDE_CONFIG_DIR}"})) {
      path = ".claude" + rest;
    } else if (first.empty()) {
      const bool is_moved = !home_.claude.empty() && is_within(written, home_.claude);
      path = is_moved ? ".claude" / fs::path(written).lexically_relative(home_.claude)
                      : fs::path(written).lexically_relative(home_.folder);
    } else if (first.find_first_of("~$%") != 0) {
      path = fs::path(named_in).parent_path() / written;
    }
    path = path.lexically_normal();
    if (path.empty() || *path.begin() == "..") return std::nullopt;
    return path.generic_string();
  }

  void mount(const std::string& path, const fs::path& location) {
    std::error_code error;
    const fs::path real = fs::canonical(location, error);
    if (error) {
      if (error != std::errc::no_such_file_or_directory && error != std::errc::not_a_directory)
        tree_.skipped.push_back({path, SkipReason::Unreadable, error.message()});
      return;
    }
    const bool is_folder = fs::is_directory(real, error);
    if (is_excluded(path, is_folder)) {
      tree_.skipped.push_back({path + (is_folder ? "/" : ""), SkipReason::Excluded, "--exclude"});
    } else if (!is_folder) {
      add_file({.path = path, .size = fs::file_size(real, error), .language = parsed_language_of(path)},
               real);
    } else if (is_within(fs::weakly_canonical(home_.folder, error), real)) {
      tree_.skipped.push_back({path + '/', SkipReason::LinkLoop});
    } else if (const std::optional<std::string> known = mounted_path_of(real)) {
      tree_.links.emplace(path, *known);
      tree_.skipped.push_back(
          {path + '/', SkipReason::Excluded, "a link to " + *known + ", which is scanned"});
    } else {
      mount_folder(path, real);
    }
  }

  void mount_folder(const std::string& path, const fs::path& real) {
    mounted_.emplace(real, path);
    WalkStart start{.root = real, .steps = steps_of(path), .excludes_see_steps = true};
    SourceTree part = walk(start, options_);
    const std::string prefix = path + '/';
    for (model::Skip& skip : part.skipped) {
      const std::string inner = skip.file.substr(0, skip.file.find_last_not_of('/') + 1);
      if (skip.reason == SkipReason::LinkOutsideTree && is_installing_link(real, inner)) {
        links_.emplace_back(prefix + inner, real / inner);
      } else {
        skip.file = inner.empty() ? prefix : prefix + skip.file;
        tree_.skipped.push_back(std::move(skip));
      }
    }
    for (const auto& [link, target] : part.links) tree_.links.emplace(prefix + link, prefix + target);
    for (File& file : part.files) {
      const fs::path location = real / file.path;
      file.path.insert(0, prefix);
      add_file(std::move(file), location);
    }
  }

  /// A link by which the user installed something, as opposed to one that a skill brought with it.
  static bool is_installing_link(const fs::path& root, const std::string& path) {
    std::error_code error;
    const fs::path real = fs::canonical(root / path, error);
    if (error) return false;
    const std::string name = real.filename().string();
    if (is_skill_manifest(name) && path.ends_with(name)) return true;
    for (fs::path above = path; !above.empty();) {
      above = above.parent_path();
      if (holds_skill_manifest(root / above)) return false;
    }
    if (!fs::is_directory(real, error))
      return (is_markdown_name(path) && is_markdown_name(name)) ||
             (root.filename() == "hooks" && (parsed_language_of(name) || unsupported_language_of(name)));
    return holds_skill_manifest(real) ||
           (!contains(path, "/") && std::ranges::any_of(entries_of(real), [&](const std::string& entry) {
             return is_markdown_name(entry) || holds_skill_manifest(real / entry);
           }));
  }

  void add_file(File file, const fs::path& location) {
    if (is_credential_file(base_name(file.path))) {
      tree_.skipped.push_back({file.path, SkipReason::Excluded, "may hold credentials"});
    } else if (locations_.emplace(file.path, location).second) {
      tree_.files.push_back(std::move(file));
    }
  }

  [[nodiscard]] std::optional<std::string> mounted_path_of(const fs::path& real) const {
    for (fs::path above = real; above.has_relative_path(); above = above.parent_path()) {
      if (const auto known = mounted_.find(above); known != mounted_.end())
        return known->second + real.string().substr(above.string().size());
    }
    return std::nullopt;
  }

  static std::vector<std::string> steps_of(std::string_view path) {
    const std::vector<std::string_view> steps = split(path, '/');
    return {steps.begin(), steps.end()};
  }

  [[nodiscard]] bool is_excluded(std::string_view path, bool is_folder) const {
    const std::vector<std::string> steps = steps_of(path);
    for (std::size_t count = 1; count <= steps.size(); ++count) {
      if (excludes_.ignores(std::span(steps).first(count), is_folder || count < steps.size()).value_or(false))
        return true;
    }
    return false;
  }

  const Home& home_;
  Options options_;
  IgnoreList excludes_ = exclude_list(options_.exclude_globs);
  std::map<fs::path, std::string> mounted_;
  std::deque<std::pair<std::string, fs::path>> links_;
  /// The scripts that commands lead to, and those of them that are yet to be read for more.
  std::set<std::string> named_;
  std::deque<std::string> scripts_;
  Locations locations_;
  SourceTree tree_;
};

}  // namespace

SourceTree from_home(const Home& home, const Options& options) { return HomeReader(home, options).run(); }

}  // namespace agentscan::collect
