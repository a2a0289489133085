#include "agentscan/clients/clients.hpp"

#include <algorithm>
#include <array>

#include "agentscan/base/numbers.hpp"
#include "agentscan/base/parallel.hpp"
#include "agentscan/base/redact.hpp"
#include "agentscan/formats/json.hpp"
#include "agentscan/formats/toml.hpp"
#include "agentscan/model/inventory.hpp"
#include "reading.hpp"
#include "scripts.hpp"

namespace agentscan::clients {
namespace {

/// As much as is read of any text. `.claude.json` also holds each project's history.
constexpr std::size_t kMaxConfigBytes = std::size_t{8} << 20U;

model::Holder holder_of(const ConfigFile& file) {
  if (file.layout == Layout::Subagent) return model::Holder::Subagent;
  if (file.layout == Layout::Servers || file.layout == Layout::EditorSettings)
    return model::Holder::McpConfig;
  return file.is_in_plugin ? model::Holder::Plugin : model::Holder::Settings;
}

bool speaks_of_assistants(std::string_view text) {
  return std::ranges::any_of(
      std::to_array<std::string_view>({"mcpServers", "\"mcp\"", "mcp.servers", "context_servers",
                                       "utoApprove", "always_allow_tool", "ToolUse"}),
      [&](std::string_view word) { return contains(text, word); });
}

void report_unread(Reading& reading, model::SkipReason reason, const std::string& cause,
                   std::uint32_t line = 1) {
  reading.failure = model::Skip{.file = reading.path, .reason = reason, .detail = redact_secrets(cause)};
  const bool is_limit = reason != model::SkipReason::Unreadable;
  add_sign(reading, is_limit ? "unread-config" : "invalid-config",
           {.file = reading.path, .line = line, .end_line = line}, cause);
}

void report_broken(Reading& reading, std::string_view format, const std::string& error) {
  reading.is_relevant = reading.is_relevant || speaks_of_assistants(reading.text);
  const bool is_limit = contains(error, "more than") || contains(error, "maximum nested");
  report_unread(
      reading, is_limit ? model::SkipReason::ParserLimit : model::SkipReason::Unreadable,
      (is_limit ? "too complex to read, at line " : "not valid " + std::string(format) + ", at line ") +
          error,
      leading_number<std::uint32_t>(error));
}

void read_layout(Reading& reading, const formats::Node& root) {
  switch (reading.file.layout) {
    case Layout::ClaudeSettings: read_claude_settings(reading, root); break;
    case Layout::Plugin: read_plugin(reading, root); break;
    case Layout::Marketplace: read_marketplace(reading, root); break;
    case Layout::Programs: read_programs(reading, root); break;
    case Layout::Hooks:
      read_hook_map(reading, root.find("hooks") != nullptr ? root.at("hooks") : root);
      reading.is_relevant = reading.is_relevant || !reading.inventory.components.empty();
      break;
    default: read_client_config(reading, root);
  }
}

void read_data(Reading& reading) {
  if (trim(reading.text).empty()) return;
  if (reading.file.layout == Layout::EditorSettings && !speaks_of_assistants(reading.text)) return;
  const bool is_toml = to_lower(reading.path).ends_with(".toml");
  const auto document = is_toml ? formats::read_toml(reading.text) : formats::read_json(reading.text);
  if (!document) {
    report_broken(reading, is_toml ? "TOML" : "JSON", document.error().message);
  } else if (!document->root.is_map() && reading.file.layout != Layout::Programs) {
    report_unread(reading, model::SkipReason::Unreadable, "not a JSON object");
  } else {
    reading.duplicate_keys = document->duplicate_keys;
    std::ranges::sort(reading.duplicate_keys, {}, [](const formats::DuplicateKey& key) {
      return std::pair(key.position.line, key.position.column);
    });
    read_layout(reading, document->root);
  }
  if (!reading.is_relevant) return;
  report_secrets(reading);
  if (document) mask_inventory(reading);
}

Outcome read_config(const collect::SourceTree& tree, const rules::Catalogue& catalogue,
                    const ConfigFile& file) {
  const collect::File& source = tree.files[file.index];
  Reading reading{{.file = file, .is_relevant = file.is_certain}, tree, catalogue, source.path};
  const std::string_view root = std::string_view(file.root).substr(0, file.root.size() - 1);
  reading.extension = {
      .kind = holder_of(file),
      .name = std::string(base_name(file.is_in_plugin && !root.empty() ? root : source.path)),
      .location = {.file = source.path},
      .folder = file.root,
      .files = {file.index}};
  if (source.size > kMaxConfigBytes) {
    report_unread(reading, model::SkipReason::TooLarge, "larger than 8 MiB");
  } else if (auto bytes = tree.read_bytes(source, kMaxConfigBytes); !bytes) {
    report_unread(reading, model::SkipReason::Unreadable, "not readable: " + bytes.error().detail);
  } else {
    reading.text = decode_text(std::move(*bytes));
    if (file.layout == Layout::Subagent) {
      read_subagent(reading);
    } else {
      read_data(reading);
    }
    // Its first file is the config itself.
    if (reading.is_relevant) add_scripts(tree, reading.extension, 0, 1);
  }
  return reading;
}

std::vector<Outcome> read_configs(const collect::SourceTree& tree, const rules::Catalogue& catalogue,
                                  const std::vector<ConfigFile>& files, unsigned jobs) {
  std::vector<Outcome> outcomes(files.size());
  if (!files.empty())
    parallel_for(files.size(), jobs,
                 [&](std::size_t task) { outcomes[task] = read_config(tree, catalogue, files[task]); });
  std::erase_if(outcomes, [](const Outcome& outcome) { return !outcome.is_relevant; });
  return outcomes;
}

/// Those known by their names, then those that manifests point to.
std::vector<Outcome> read_all(const collect::SourceTree& tree, const rules::Catalogue& catalogue,
                              unsigned jobs) {
  std::vector<ConfigFile> files;
  for (std::size_t index = 0; index < tree.files.size(); ++index) {
    if (auto file = recognise(tree, index)) files.push_back(std::move(*file));
  }
  std::vector<Outcome> outcomes = read_configs(tree, catalogue, files, jobs);
  std::vector<bool> is_read(tree.files.size());
  for (const Outcome& outcome : outcomes) is_read[outcome.file.index] = true;
  files.clear();
  for (const Outcome& outcome : outcomes) {
    for (const ConfigFile& file : outcome.referred) {
      if (!is_read[file.index]) files.push_back(file);
      is_read[file.index] = true;
    }
  }
  std::ranges::move(read_configs(tree, catalogue, files, jobs), std::back_inserter(outcomes));
  return outcomes;
}

}  // namespace

Setup read_setup(const collect::SourceTree& tree, const rules::Catalogue& catalogue, unsigned jobs) {
  std::vector<Outcome> outcomes = read_all(tree, catalogue, jobs);
  check_server_names(outcomes, catalogue);

  Setup setup;
  model::Inventory found;
  std::vector<bool> is_held(tree.files.size());
  for (const Outcome& outcome : outcomes) is_held[outcome.file.index] = true;
  for (Outcome& outcome : outcomes) {
    // A script that several files run is reported once.
    std::vector<std::size_t> files{outcome.file.index};
    for (const std::size_t file : outcome.extension.files) {
      if (!is_held[file]) files.push_back(file);
      is_held[file] = true;
    }
    outcome.extension.files = std::move(files);
    setup.extensions.push_back(std::move(outcome.extension));
    setup.files.push_back(outcome.file.index);
    if (auto failure = std::move(outcome.failure)) setup.failed.push_back(*std::move(failure));
    model::append(found, outcome.inventory);
  }
  model::merge(setup.inventory, std::move(found));
  return setup;
}

}  // namespace agentscan::clients
