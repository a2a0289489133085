#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "agentscan/model/extension.hpp"
#include "agentscan/model/inventory.hpp"
#include "agentscan/rules/catalogue.hpp"
#include "config_file.hpp"
#include "nodes.hpp"
#include "secret_value.hpp"

namespace agentscan::clients {

/// What one file gave.
struct Outcome {
  ConfigFile file;
  /// False if it is no assistant's file after all.
  bool is_relevant = false;
  model::Extension extension;
  model::Inventory inventory;
  /// For each server: its host, or the package or program that it runs.
  std::vector<std::string> server_origins;
  /// Files that a manifest points to.
  std::vector<ConfigFile> referred;
  std::optional<model::Skip> failure;
};

/// The work on one file.
struct Reading : Outcome {
  const collect::SourceTree& tree;
  const rules::Catalogue& catalogue;
  const std::string& path;
  std::string text;
  std::vector<formats::DuplicateKey> duplicate_keys;
  std::vector<Secret> secrets;
  /// Of the project's `package.json`, once they are needed.
  std::optional<std::vector<std::string>> dependencies;
};

inline model::Sign& add_sign(Reading& reading, std::string kind, const model::Location& location,
                             std::string detail, model::Severity at_most = model::Severity::Critical) {
  return reading.extension.signs.emplace_back(model::Sign{
      .kind = std::move(kind), .location = location, .detail = std::move(detail), .at_most = at_most});
}

inline model::Sign& add_sign(Reading& reading, std::string kind, const formats::Node& node,
                             std::string detail, model::Severity at_most = model::Severity::Critical) {
  return add_sign(reading, std::move(kind), location_of(reading.path, node), std::move(detail), at_most);
}

/// Set to these values, masked, or absent if there are none.
model::Option option_with(const std::vector<std::string>& values);

/// Adds a value to an option that is a list.
void add_value(model::Options& options, const std::string& name, std::string_view value);
/// Adds `KEY(item)` for each item of a list, where the key is a path with dots from `root`.
void add_items(model::Options& options, const std::string& name, const formats::Node& root,
               std::string_view key);
/// Lists the project's scripts that a command line runs, and a hash of each. Gives their text.
std::string note_scripts(const Reading& reading, std::string_view line, model::Options& options);

/// A map of names to servers. Those that are not `live` are only searched for secrets.
void read_servers(Reading& reading, const formats::Node& servers, bool live = true);
/// Also lists them as components.
void read_hook_map(Reading& reading, const formats::Node& hooks);
/// A command line, a list of words, or a map with `command` and `args`.
/// With `settings`, it is listed under their option `command`.
void read_helper(Reading& reading, const formats::Node& helper, model::Options* settings = nullptr);

void read_client_config(Reading& reading, const formats::Node& root);
void read_claude_settings(Reading& reading, const formats::Node& root);
/// Adds what the rules allow, forbid and ask for to the settings' component.
void read_permission_rules(Reading& reading, const formats::Node& root, model::Component& settings);
void read_plugin(Reading& reading, const formats::Node& root);
void read_marketplace(Reading& reading, const formats::Node& root);
/// A plugin's language servers or monitors.
void read_programs(Reading& reading, const formats::Node& programs);
void read_subagent(Reading& reading);

/// Variables that load code into every program or turn off certificate checks.
void check_environment(Reading& reading, const formats::Node& variables);
/// Turns `secrets`, and tokens of known shapes anywhere in the file, into signs.
void report_secrets(Reading& reading);
/// A value that one field shows to be a secret may stand in another too.
void mask_inventory(Reading& reading);
/// Among the servers that one client has in one project.
void check_server_names(std::vector<Outcome>& outcomes, const rules::Catalogue& catalogue);

}  // namespace agentscan::clients
