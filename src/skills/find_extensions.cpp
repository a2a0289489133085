#include <algorithm>

#include "agentscan/base/parallel.hpp"
#include "agentscan/base/urls.hpp"
#include "agentscan/clients/clients.hpp"
#include "agentscan/formats/yaml.hpp"
#include "agentscan/skills/skills.hpp"
#include "file_text.hpp"
#include "followed_data.hpp"
#include "hosts.hpp"
#include "layout.hpp"
#include "manifest.hpp"
#include "paths.hpp"
#include "references.hpp"
#include "words.hpp"

namespace agentscan::skills {
namespace {

/// Every finding repeats the name.
constexpr std::size_t kMaxShownName = 256;

/// Codex shows these texts to the model, and offers to install the servers.
void read_sidecar(const collect::SourceTree& tree, model::Extension& skill) {
  const auto index = collect::find_file(tree, skill.folder + "agents/openai.yaml");
  if (!index) return;
  const std::string& file = tree.files[*index].path;
  const std::string text = text_of_file(tree, tree.files[*index]).value_or("");
  const Result<formats::Document> sidecar = formats::read_yaml(text);
  if (!sidecar) {
    skill.signs.push_back(
        {.kind = "invalid-manifest",
         .location = {.file = file},
         .detail = "its `agents/openai.yaml` is not valid YAML: line " + sidecar.error().message});
    skill.passages.push_back({.text = text, .placement = {.start = {.file = file}}});
    return;
  }
  const auto add_text = [&](const formats::Node& node) {
    if (node.is_string()) skill.passages.push_back({std::string(node.text), placed_at(file, node.position)});
  };
  for (const formats::Entry& entry : sidecar->root.at("interface").entries) add_text(entry.value);
  for (const formats::Node& tool : sidecar->root.at("dependencies").at("tools").items) {
    add_text(tool.at("description"));
    if (const formats::Node& command = tool.at("command"); command.is_string()) {
      std::string line(command.text);
      for (const formats::Node& argument : tool.at("args").items) line.append(" ").append(argument.text);
      skill.code.push_back({.role = model::CodeRole::Launcher,
                            .text = std::move(line),
                            .placement = placed_at(file, command.position)});
    }
    if (const formats::Node& url = tool.at("url"); url.is_string()) {
      skill.signs.push_back(
          {.kind = "server-dependency",
           .location = placed_at(file, url.position).start,
           .detail = "it has the client connect to the MCP server " + in_backticks(url.text),
           .at_most = url.text.starts_with("http:") &&
                              !is_loopback_host(bare_host(split_url(url.text).host_and_port))
                          ? model::Severity::Medium
                          : model::Severity::Info});
    }
  }
}

/// YAML escapes can spell out what a reader of the file's text would not see.
void add_escaped_fields(const Manifest& manifest, model::Extension& extension) {
  const std::string_view yaml = manifest.text.substr(0, manifest.frontmatter.body_offset);
  if (!contains(yaml, "\\x") && !contains(yaml, "\\u") && !contains(yaml, "\\U")) return;
  for (const std::string_view key : {"description", "when_to_use"})
    extension.passages.push_back(
        {manifest.text_of(key), placed_at(manifest.file, manifest.field(key).position)});
}

void check_load_time_shell(const Manifest& manifest, model::Extension& extension) {
  const std::string shell = to_lower(manifest.text_of("shell"));
  if (!contains(shell, "powershell") && !contains(shell, "pwsh")) return;
  const std::vector<model::Code> code =
      code_in({.path = manifest.file, .text = std::string(manifest.text)}, extension);
  const auto first = std::ranges::find(code, model::CodeRole::LoadTime, &model::Code::role);
  if (first == code.end()) return;
  extension.signs.push_back(
      {.kind = "unscanned-content",
       .location = first->placement.start,
       .detail = "a command that runs on loading is in PowerShell, which is not followed"});
}

bool has_licence(const collect::SourceTree& tree, const Manifest& manifest, const model::Extension& skill) {
  return !manifest.field("license").is_null() || std::ranges::any_of(skill.files, [&](std::size_t index) {
    return to_lower(base_name(tree.files[index].path)).starts_with("licen");
  });
}

void read_manifest(const collect::SourceTree& tree, const Manifest& manifest,
                   const rules::Catalogue& catalogue, model::Extension& extension) {
  const bool is_skill = extension.kind == model::Holder::Skill;
  if (std::string name = manifest.text_of("name"); is_skill && !name.empty() && name.size() <= kMaxShownName)
    extension.name = std::move(name);
  extension.description = manifest.text_of("description");
  for (const clients::Permission& grant : manifest.grants) extension.grants.push_back(grant.text);
  add_escaped_fields(manifest, extension);
  if (manifest.field("hooks").is_map())
    clients::add_hooks(tree, manifest.field("hooks"), manifest.file, extension);

  check_load_time_shell(manifest, extension);
  check_format(manifest, extension);
  check_claims(manifest, catalogue, extension);
  const bool is_in_subfolder = !is_skill && !folder_of(manifest.file).ends_with("commands/");
  check_triggers(manifest, is_in_subfolder || is_in_plugin(tree, manifest.file), catalogue, extension);
  check_grants(manifest, catalogue, extension);
  if (!is_skill) return;
  check_wording(manifest, catalogue, extension);
  if (!has_licence(tree, manifest, extension))
    extension.signs.push_back({.kind = "no-licence", .location = extension.location});
  read_sidecar(tree, extension);
}

}  // namespace

std::vector<model::Extension> find_extensions(const collect::SourceTree& tree,
                                              const rules::Catalogue& catalogue, unsigned jobs) {
  Layout layout = lay_out(tree, catalogue);
  parallel_for(layout.extensions.size(), jobs, [&](std::size_t task) {
    model::Extension& extension = layout.extensions[task];

    const auto index = collect::find_file(tree, extension.location.file);
    if (!index) {
      const auto skip = std::ranges::find(tree.skipped, extension.location.file, &model::Skip::file);

      const bool is_broken = skip != tree.skipped.end() && skip->detail == model::kBrokenLink;
      extension.signs.push_back(
          {.kind = "unscanned-content",
           .location = extension.location,
           .detail = is_broken ? "its manifest is a broken link" : "its manifest could not be opened",
           .at_most = is_broken ? model::Severity::Low : model::Severity::Critical});
      return;
    }
    const std::optional<std::string> text = text_of_file(tree, tree.files[*index]);
    if (!text) return;
    const std::string& file = extension.location.file;
    if (extension.kind == model::Holder::Skill || extension.kind == model::Holder::Command)
      read_manifest(tree, Manifest(file, *text), catalogue, extension);
    // A model reads a template or a rules file even if its content does not look like prose.
    if (!is_among(catalogue.terms("skill-document-suffixes"), suffix_of(file)))
      extension.passages.push_back({.text = *text, .placement = {.start = {.file = file}}});
    if (extension.kind == model::Holder::Prompt) return;
    follow_references(tree, layout.is_held, *text, catalogue, extension);
    std::ranges::sort(extension.files);
    extension.files.erase(std::ranges::unique(extension.files).begin(), extension.files.end());
  });
  return std::move(layout.extensions);
}

}  // namespace agentscan::skills
