#include "layout.hpp"

#include <algorithm>
#include <map>

#include "agentscan/collect/conventions.hpp"
#include "agentscan/formats/frontmatter.hpp"
#include "agentscan/formats/json.hpp"
#include "agentscan/formats/one_or_many.hpp"
#include "file_text.hpp"
#include "paths.hpp"
#include "words.hpp"

namespace agentscan::skills {
namespace {

using model::Holder;

constexpr std::string_view kPluginManifest = ".claude-plugin/plugin.json";

bool is_skill_manifest(std::string_view path) { return collect::is_skill_manifest(base_name(path)); }

std::string stem_of(std::string_view path) {
  const std::string_view name = base_name(path);
  return std::string(name.substr(0, name.rfind('.')));
}

/// Where the first of these folders starts in a path that has a `/` put before it.
std::optional<std::size_t> find_folder(std::string_view rooted, Terms folders) {
  for (const std::string& folder : folders) {
    if (const std::size_t at = rooted.find(folder); at < rooted.size()) return at;
  }
  return std::nullopt;
}

class LayoutFinder {
 public:
  LayoutFinder(const collect::SourceTree& tree, const rules::Catalogue& catalogue)
      : tree_(tree),
        catalogue_(catalogue),
        text_suffixes_(catalogue.terms("skill-document-suffixes")),
        guide_names_(catalogue.terms("guide-names")),
        guide_folders_(catalogue.terms("guide-folders")),
        layout_{.is_held = std::vector<bool>(tree.files.size())} {}

  Layout find() && {
    for (const collect::File& file : tree_.files) {
      if (file.left_out) continue;
      if (is_skill_manifest(file.path)) add_skill(file.path, file.path);
      if (file.path.ends_with(kPluginManifest)) read_command_paths(file);
    }
    for (const auto& [link, target] : tree_.links) {
      if (is_skill_manifest(link) && !is_skill_manifest(target)) add_skill(link, target);
    }
    for (const model::Skip& skip : tree_.skipped) {
      if (is_skill_manifest(skip.file) && !is_deliberate(skip.reason)) add_skill(skip.file, skip.file);
    }
    for (std::size_t index = 0; index < tree_.files.size(); ++index) place(index);
    return std::move(layout_);
  }

 private:
  void add_skill(std::string_view path, const std::string& manifest) {
    const std::string_view folder = folder_of(path);
    const auto [entry, is_new] = skills_.try_emplace(folder, layout_.extensions.size());
    if (!is_new) {
      if (base_name(path) == "SKILL.md") layout_.extensions[entry->second].location.file = manifest;
      return;
    }
    model::Extension& skill = layout_.extensions.emplace_back();
    skill.name = folder.empty() ? "skill" : base_name(folder.substr(0, folder.size() - 1));
    skill.location.file = manifest;
    skill.folder = folder;
    if (const auto index = collect::find_file(tree_, manifest); index && !manifest.starts_with(folder))
      skill.files.push_back(*index);
  }

  /// A plugin may keep its commands anywhere.
  void read_command_paths(const collect::File& manifest) {
    const auto json = formats::read_json(text_of_file(tree_, manifest).value_or(""));
    if (!json) return;
    const std::string_view root = parent_of(folder_of(manifest.path));
    for (const formats::Node& path : one_or_many(json->root.at("commands"))) {
      if (const auto place = resolved(root, path.text); place && place->size() > root.size())
        command_paths_.emplace(*place, root);
    }
  }

  void place(std::size_t index) {
    const collect::File& file = tree_.files[index];
    if (file.left_out == model::SkipReason::Excluded) return;
    model::Extension* skill = skill_around(file.path);
    const auto hold = [&](model::Extension& extension) {
      extension.files.push_back(index);
      layout_.is_held[index] = true;
    };
    const auto add = [&](Holder kind, std::string name, std::string_view folder) {
      hold(layout_.extensions.emplace_back(model::Extension{.kind = kind,
                                                            .name = std::move(name),
                                                            .location = {.file = file.path},
                                                            .folder = std::string(folder)}));
    };
    if (file.left_out || file.language || is_skill_manifest(file.path)) {
      if (skill != nullptr) hold(*skill);
      return;
    }
    const std::string rooted = '/' + to_lower(file.path);
    if (const auto root = command_root(file, rooted, skill != nullptr)) {
      add(Holder::Command, stem_of(file.path), *root);
    } else if (skill != nullptr) {
      hold(*skill);
    } else if (is_guide(rooted)) {
      add(Holder::Guide, std::string(base_name(file.path)), folder_of(file.path));
    } else if (is_prompt(rooted)) {
      add(Holder::Prompt, std::string(base_name(file.path)), folder_of(file.path));
    }
  }

  model::Extension* skill_around(std::string_view path) {
    for (std::string_view folder = folder_of(path); !skills_.empty(); folder = parent_of(folder)) {
      if (const auto found = skills_.find(folder); found != skills_.end())
        return &layout_.extensions[found->second];
      if (folder.empty()) break;
    }
    return nullptr;
  }

  /// The project or plugin whose command this file is.
  [[nodiscard]] std::optional<std::string> command_root(const collect::File& file, std::string_view rooted,
                                                        bool is_in_skill) const {
    if (!rooted.ends_with(".md")) return std::nullopt;
    if (const auto at = find_folder(rooted, catalogue_.terms("command-folders")))
      return file.path.substr(0, *at);
    for (std::string_view path = file.path; !path.empty() && !command_paths_.empty();) {
      if (const auto found = command_paths_.find(path); found != command_paths_.end()) return found->second;
      path = path.substr(0, contains(path, "/") ? path.rfind('/') : 0);
    }
    const std::size_t at = rooted.rfind("/commands/");
    if (at == std::string_view::npos) return std::nullopt;
    std::string root = file.path.substr(0, at);
    if (collect::find_file(tree_, root + std::string(kPluginManifest))) return root;
    if (is_in_skill) return std::nullopt;
    // A plugin needs no manifest, but documentation has `commands` folders too.
    const std::string text = text_of_file(tree_, file).value_or("");
    const formats::Frontmatter frontmatter = formats::read_frontmatter(text);
    const auto has = [&](const std::string& key) { return frontmatter.fields.root.find(key) != nullptr; };
    if (std::ranges::any_of(catalogue_.terms("command-fields"), has) || contains(text, "$ARGUMENTS") ||
        contains(text, " !`") || contains(text, "\n!`"))
      return root;
    return std::nullopt;
  }

  [[nodiscard]] bool is_guide(std::string_view rooted) const {
    return is_among(guide_names_, base_name(rooted)) || rooted.ends_with(".instructions.md") ||
           rooted.ends_with(".mdc") ||
           (find_folder(rooted, guide_folders_) && is_among(text_suffixes_, suffix_of(rooted)));
  }

  [[nodiscard]] bool is_prompt(std::string_view rooted) const {
    if (!contains(rooted, "prompt") && !rooted.ends_with(".chatmode.md")) return false;
    const std::string suffix = suffix_of(rooted);
    if (suffix == "prompt" || suffix == "prompty") return true;
    if (!is_among(text_suffixes_, suffix) && !is_among(catalogue_.terms("prompt-template-suffixes"), suffix))
      return false;
    const std::string stem = stem_of(rooted);
    if (stem.ends_with(".prompt") || stem.ends_with(".chatmode")) return true;
    // Pages about prompts quote the very wording that is looked for.
    if (stem == "readme" ||
        (suffix.starts_with("md") && find_folder(rooted, catalogue_.terms("documentation-folders"))))
      return false;
    return contains(rooted, "/prompts/") || contains(rooted, "/.prompts/") || stem == "prompt" ||
           stem.ends_with("_prompt") || contains(stem, "system-prompt") || contains(stem, "system_prompt") ||
           contains(stem, "systemprompt");
  }

  const collect::SourceTree& tree_;
  const rules::Catalogue& catalogue_;
  Terms text_suffixes_;
  Terms guide_names_;
  Terms guide_folders_;
  Layout layout_;
  /// From a folder to its index among the extensions.
  std::map<std::string_view, std::size_t> skills_;
  /// From a file or folder that a plugin names to the plugin's root.
  std::map<std::string, std::string, std::less<>> command_paths_;
};

}  // namespace

Layout lay_out(const collect::SourceTree& tree, const rules::Catalogue& catalogue) {
  return LayoutFinder(tree, catalogue).find();
}

bool is_in_plugin(const collect::SourceTree& tree, std::string_view path) {
  for (std::string_view folder = folder_of(path);; folder = parent_of(folder)) {
    if (collect::find_file(tree, std::string(folder).append(kPluginManifest))) return true;
    if (folder.empty()) return false;
  }
}

}  // namespace agentscan::skills
