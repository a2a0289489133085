#include "skill_files.hpp"

#include <algorithm>
#include <map>

#include "agentscan/base/paths.hpp"
#include "agentscan/base/text.hpp"
#include "agentscan/bundle/bundle.hpp"
#include "agentscan/collect/commands.hpp"
#include "agentscan/collect/names.hpp"

namespace agentscan::review {
namespace {

/// A file belongs to the innermost skill around it. A command has only its own.
std::vector<model::Extension> extensions_of(const collect::SourceTree& tree,
                                            const std::vector<model::Skill>& skills) {
  std::vector<model::Extension> extensions;
  std::map<std::string_view, std::size_t> by_folder;
  std::vector<bool> is_body(tree.files.size());
  for (const model::Skill& skill : skills) {
    if (!skill.is_command) by_folder.emplace(skill.folder, extensions.size());
    extensions.push_back({.kind = skill.is_command ? model::Holder::Command : model::Holder::Skill,
                          .location = skill.location,
                          .folder = skill.folder});
    if (const auto body = collect::find_file(tree, skill.location.file)) {
      extensions.back().files.push_back(*body);
      is_body[*body] = true;
    }
  }
  for (std::size_t index = 0; index < tree.files.size(); ++index) {
    if (is_body[index] || tree.files[index].left_out) continue;
    for (std::string_view folder = tree.files[index].path; !folder.empty();) {
      folder.remove_suffix(1);
      folder = folder_of(folder);
      if (const auto owner = by_folder.find(folder); owner != by_folder.end()) {
        extensions[owner->second].files.push_back(index);
        break;
      }
    }
  }
  return extensions;
}

std::optional<SkillFile::Role> role_of(const bundle::Item& item, std::string_view body) {
  const bool is_script = item.language || !item.commands.empty() || item.text.starts_with("#!") ||
                         collect::has_script_ending(item.path) || model::language_of(item.path) ||
                         collect::unsupported_language_of(item.path);
  if (is_script) return SkillFile::Role::Script;
  if (item.is_prose) return SkillFile::Role::Document;
  const std::string_view name = base_name(item.path);
  if (contains(body, name) && !to_lower(name).starts_with("licen")) return SkillFile::Role::NamedData;
  return std::nullopt;
}

}  // namespace

std::vector<SkillFile> files_of(const collect::SourceTree& tree, const std::vector<model::Skill>& skills) {
  const std::vector<model::Extension> extensions = extensions_of(tree, skills);
  std::vector<SkillFile> files;
  for (std::size_t skill = 0; skill < skills.size(); ++skill) {
    const std::string& body_path = skills[skill].location.file;
    bundle::Contents contents = bundle::open(tree, extensions[skill]);
    const auto found = std::ranges::find(contents.items, body_path, &bundle::Item::path);
    const std::string body = found == contents.items.end() ? "" : found->text;
    files.push_back({skill, SkillFile::Role::Body, body_path, body});
    for (bundle::Item& item : contents.items) {
      if (item.path == body_path || trim(item.text).empty()) continue;
      if (const auto role = role_of(item, body))
        files.push_back({skill, *role, item.path, std::move(item.text)});
    }
  }
  std::ranges::stable_sort(files, {}, &SkillFile::role);
  return files;
}

}  // namespace agentscan::review
