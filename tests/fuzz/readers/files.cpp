// The files of a scanned tree that are not code.
#include <algorithm>

#include "agentscan/base/redact.hpp"
#include "agentscan/base/text.hpp"
#include "agentscan/bundle/bundle.hpp"
#include "agentscan/collect/ignore_list.hpp"
#include "agentscan/collect/path_pattern.hpp"
#include "agentscan/collect/targets.hpp"
#include "agentscan/formats/frontmatter.hpp"
#include "agentscan/formats/json.hpp"
#include "agentscan/formats/toml.hpp"
#include "agentscan/formats/yaml.hpp"
#include "agentscan/signatures/signatures.hpp"
#include "samples.hpp"

namespace agentscan::fuzz {
namespace {

/// Reading every text lets the sanitizer see one that was freed.
void walk(const formats::Node& node, std::size_t depth, std::string& texts) {
  require(depth <= formats::kMaxDepth, "a document is nested too deeply");
  texts = node.text;
  for (const formats::Node& item : node.items) walk(item, depth + 1, texts);
  for (const formats::Entry& entry : node.entries) {
    require(node.find(entry.key) == &entry.value, "a map has a key twice");
    walk(entry.value, depth + 1, texts);
  }
}

bool is_sound(const Result<formats::Document>& document) {
  std::string texts;
  if (document) walk(document->root, 0, texts);
  return document.has_value();
}

bool frontmatter(std::string_view bytes) {
  const std::string text = decode_text(std::string(bytes));
  formats::Frontmatter read = formats::read_frontmatter(text);
  require(read.body_offset <= text.size(), "a body starts after the end");
  return is_sound(std::move(read.fields)) && read.is_present;
}

/// Each line is a path too.
bool ignore_rules(std::string_view bytes) {
  const std::string text = decode_text(std::string(bytes));
  collect::IgnoreList list;
  list.add_lines(text);
  const std::vector<std::string_view> lines = split(text, '\n');
  bool ignores_any = false;
  for (const std::string_view path : std::span(lines).last(std::min<std::size_t>(lines.size(), 8))) {
    const std::vector<std::string_view> pieces = split(path, '/');
    const std::vector<std::string> steps(pieces.begin(), pieces.end());
    ignores_any |= list.ignores(steps, path.size() % 2 == 0).value_or(false);
    ignores_any |= collect::matches_path(lines.front(), path);
  }
  return ignores_any;
}

bool secrets(std::string_view bytes) {
  const std::string text = decode_text(std::string(bytes));
  const bool is_masked = redact_secrets(text) != text;
  return !signatures::find_secrets(text.substr(0, text.find('\n')), text).empty() || is_masked;
}

/// As a skill's files.
bool open_bundle(Files files) {
  model::Extension skill;
  skill.files.reserve(files.size());
  const collect::SourceTree tree = collect::from_memory(std::move(files));
  for (std::size_t index = 0; index < tree.files.size(); ++index) skill.files.push_back(index);
  return !bundle::open(tree, skill).items.empty();
}

/// The last file is a zip of the others, so that their checksums hold.
bool zipped_bundle(std::string_view input) {
  Files files = files_in(input);
  if (files.empty()) return false;
  const std::string name = files.back().first;
  files.pop_back();
  return open_bundle({{name, zip_of(files)}});
}

bool archive_as_target(std::string_view bytes) {
  const Result<collect::SourceTree> tree =
      collect::from_archive(on_disk("target", bytes), {.untrusted = true});
  if (!tree) return false;
  return bundle::signs_of_target(*tree).empty() && !tree->files.empty();
}

Seeds bundled_files() {
  Seeds seeds =
      projects_with({".pyc", ".zip", ".gz", ".tar", ".pdf", ".png", ".so", ".exe", ".bin", ".svg", ".html"});
  for (const std::string& seed : written_seeds("zipped")) {
    const Files files = files_in(seed);
    seeds.push_back(as_input({{files.back().first, zip_of(files)}}));
  }
  return seeds;
}

model::Inventory inventory_of(std::string_view input) {
  return scan_and_report(collect::from_memory(files_in(input)), input.size()).inventory;
}

}  // namespace

std::vector<Target> file_targets() {
  return {{"documents",
           {{"json", [](auto bytes) { return is_sound(formats::read_json(bytes)); },
             [] { return files_ending({".json"}); }},
            {"yaml", [](auto bytes) { return is_sound(formats::read_yaml(bytes)); },
             [] { return files_ending({".yaml", ".yml"}); }},
            {"toml", [](auto bytes) { return is_sound(formats::read_toml(bytes)); },
             [] { return files_ending({".toml"}); }},
            {"frontmatter", frontmatter, [] { return files_ending({".md"}); }},
            {"ignore", ignore_rules},
            {"secrets", secrets}}},
          {"bundles",
           {{"bundle", [](auto input) { return open_bundle(files_in(input)); }, bundled_files},
            {"zipped", zipped_bundle},
            {"archive", archive_as_target,
             [] {
               return Seeds{zip_of(files_under("fixtures/sandbox/hidden-node")),
                            fixture("packages/greeter-1.0.0.agent")};
             }}}},
          {"skills",
           {{"skill", [](auto input) { return !inventory_of(input).skills.empty(); },
             [] { return projects_with({".md"}); }}}},
          {"configs",
           {{"client", [](auto input) { return !inventory_of(input).mcp_servers.empty(); },
             [] { return projects_with({".json", ".toml"}); }},
            {"workflow", [](auto input) { return !inventory_of(input).agents.empty(); },
             [] { return projects_with({".yaml", ".yml"}); }}}}};
}

}  // namespace agentscan::fuzz
