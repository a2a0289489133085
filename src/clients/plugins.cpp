#include <algorithm>

#include "address.hpp"
#include "agentscan/base/paths.hpp"
#include "agentscan/base/redact.hpp"
#include "reading.hpp"
#include "scripts.hpp"

namespace agentscan::clients {
namespace {

/// The files under a folder, as a range of indexes.
std::pair<std::size_t, std::size_t> files_under(const collect::SourceTree& tree, const std::string& folder) {
  const auto at = [&](const std::string& path) {
    return static_cast<std::size_t>(std::ranges::lower_bound(tree.files, path, {}, &collect::File::path) -
                                    tree.files.begin());
  };
  return {at(folder + '/'), at(folder + static_cast<char>('/' + 1))};
}

/// The hooks, servers and subagents that a manifest or a marketplace's entry holds or points to.
class PartsReader {
 public:
  PartsReader(Reading& reading, std::string root) : reading_(reading), root_(std::move(root)) {}

  void read(const formats::Node& manifest) {
    for (const formats::Node& hooks : one_or_many(manifest.at("hooks"))) {
      refer(hooks.text, Layout::Hooks);
      read_hook_map(reading_, hooks.find("hooks") != nullptr ? hooks.at("hooks") : hooks);
    }
    for (const formats::Node& servers : one_or_many(manifest.at("mcpServers"))) {
      refer(servers.text, Layout::Servers);
      read_servers(reading_, servers);
    }
    for (const std::string_view key : {"lspServers", "monitors"}) {
      const formats::Node& programs = manifest.at(key);
      refer(programs.text, Layout::Programs);
      read_programs(reading_, programs);
    }
    for (const formats::Node& agents : one_or_many(manifest.at("agents")))
      refer(agents.text, Layout::Subagent);
    if (const formats::Node& description = manifest.at("description"); description.is_string())
      reading_.extension.passages.push_back(
          {.text = std::string(description.text),
           .placement = {.start = location_of(reading_.path, description), .keeps_lines = false}});
  }

 private:
  void refer(std::string_view path, Layout layout) {
    const auto index = file_named(reading_.tree, root_, path);
    if (!index || reading_.tree.files[*index].left_out == model::SkipReason::Excluded) return;
    reading_.referred.push_back({.index = *index,
                                 .layout = layout,
                                 .client = reading_.file.client,
                                 .root = root_,
                                 .is_in_plugin = true});
  }

  Reading& reading_;
  const std::string root_;
};

void check_source(Reading& reading, std::string_view name, const formats::Node& source) {
  const std::string_view kind = source.at("source").text;
  const std::string subject = "plugin " + shown(name);
  if (kind == "command") {
    read_helper(reading, source);
    return;
  }
  const std::string_view version = source.at("version").text;
  const bool is_exact = std::ranges::count(version, '.') >= 2 &&
                        version.find_first_of("^~<>* ") == std::string_view::npos && !version.ends_with(".x");
  if (source.at("sha").text.size() >= 40 || !source.at("sha256").text.empty()) return;
  const formats::Node& url = first_of(source, {"registry", "url"});
  const Address address = address_of(url.text);
  if ((is_unencrypted(address) || address.scheme == "git") && reach_of(address) == Reach::Internet) {
    add_sign(reading, "insecure-source", url,
             subject + " is fetched from " + shown(address.host) + " with neither encryption nor a hash");
  } else if (!kind.empty() && !(is_exact && (kind == "npm" || kind == "pip"))) {
    add_sign(reading, "unpinned-source", source.at("source"),
             subject + " is not pinned to a commit, a version or a hash");
  }
}

}  // namespace

void read_programs(Reading& reading, const formats::Node& programs) {
  for (const formats::Entry& program : programs.entries) {
    if (program.value.is_map()) read_helper(reading, program.value);
  }
  for (const formats::Node& program : programs.items) {
    if (program.is_map()) read_helper(reading, program);
  }
}

void read_plugin(Reading& reading, const formats::Node& root) {
  model::Extension& extension = reading.extension;
  if (root.at("name").is_string()) extension.name = root.at("name").text;
  extension.description = root.at("description").text;
  reading.inventory.components.push_back({.kind = model::ComponentKind::Plugin,
                                          .name = redact_secrets(extension.name),
                                          .sdk = std::string(reading.file.client),
                                          .location = extension.location});
  PartsReader(reading, reading.file.root).read(root);
  // These are on the path of every command while the plugin is on.
  const auto [first, end] = files_under(reading.tree, reading.file.root + "bin");
  for (std::size_t file = first; file < end && reading.file.client == kClaudeCode; ++file) {
    if (!reading.tree.files[file].left_out) extension.files.push_back(file);
  }
}

void read_marketplace(Reading& reading, const formats::Node& root) {
  if (root.at("name").is_string()) reading.extension.name = root.at("name").text;
  for (const formats::Node& plugin : root.at("plugins").items) {
    const formats::Node& source = plugin.at("source");
    std::string folder = plain_path(reading.file.root + std::string(source.text)).value_or(reading.file.root);
    if (!folder.empty() && !folder.ends_with('/')) folder += '/';
    const std::size_t first_code = reading.extension.code.size();
    PartsReader(reading, folder).read(plugin);
    for (const model::Code& code : std::span(reading.extension.code).subspan(first_code))
      std::ranges::copy(scripts_run_by(reading.tree, folder, code.text),
                        std::back_inserter(reading.extension.files));
    if (!source.is_map()) continue;
    find_secret_values(source, reading.catalogue, reading.secrets);
    check_source(reading, plugin.at("name").text, source);
    const formats::Node& address = first_of(source, {"url", "repo", "package"});
    reading.inventory.components.push_back(
        {.kind = model::ComponentKind::Plugin,
         .name = redact_secrets(plugin.at("name").text),
         .sdk = std::string(reading.file.client),
         .location = location_of(reading.path, plugin),
         .options = {{"url", option_with(without_secrets({std::string(address.text)}, reading.catalogue))}}});
  }
}

}  // namespace agentscan::clients
