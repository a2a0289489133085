// Languages whose imports name packages and not files. The evaluator finds declarations by their full names.

#include <map>
#include <set>

#include "agentscan/base/text.hpp"
#include "module_lookup.hpp"

namespace agentscan::resolve {

namespace {

FoundImport by_name(std::string path) {
  return {.target = {.kind = ImportTarget::Kind::Library, .path = std::move(path)}};
}

/// What each manifest with this file name calls its project, by folder.
template <typename Read>
std::map<std::string_view, std::string> projects_in(const collect::SourceTree& tree,
                                                    std::string_view manifest, const Read& name_in) {
  std::map<std::string_view, std::string> projects;
  for (const collect::File& file : tree.files) {
    if (base_name(file.path) != manifest) continue;
    const std::string text = tree.read(file).value_or("");
    for (const std::string_view line : split(text, '\n')) {
      if (std::string name = name_in(trim(line)); !name.empty())
        projects.try_emplace(parent_folder(file.path), std::move(name));
    }
  }
  return projects;
}

class DeclaredLookup final : public ModuleLookup {
 public:
  [[nodiscard]] FoundImport find(std::string_view /*importer*/, const ir::Import& import) const override {
    return by_name(import.specifier.str());
  }
};

/// Rows hold for every major version of a module.
std::string without_versions(std::string_view path) {
  std::vector<std::string> kept;
  for (const std::string_view step : split(path, '/')) {
    const bool is_version = step.size() > 1 && step.front() == 'v' &&
                            step.find_first_not_of("0123456789", 1) == std::string_view::npos;
    if (!is_version) kept.emplace_back(step);
  }
  return join(kept, "/");
}

class GoLookup final : public ModuleLookup {
 public:
  GoLookup(const collect::SourceTree& tree, const rules::Catalogue& catalogue)
      : catalogue_(catalogue), modules_(projects_in(tree, "go.mod", [](std::string_view line) {
          return std::string(line.starts_with("module ") ? trim(line.substr(line.find(' '))) : "");
        })) {
    for (const collect::File& file : tree.files) {
      if (file.language == model::Language::Go && !module_of(file.path))
        loose_folders_.insert(parent_folder(file.path));
    }
  }

  [[nodiscard]] std::string package_of(std::string_view path, const ir::Module& /*module*/) const override {
    const std::optional<std::string_view> root = module_of(path);
    if (!root) return join_path("local", parent_folder(path));
    return without_versions(
        join_path(modules_.at(*root), "./" + std::string(parent_folder(path).substr(root->size()))));
  }

  [[nodiscard]] FoundImport find(std::string_view /*importer*/, const ir::Import& import) const override {
    const std::string_view path = import.specifier.view();
    // The target may lie below its module's root, so that only the end of a path names a folder.
    for (std::size_t slash = path.find('/');
         contains(path.substr(0, slash), ".") && slash != std::string_view::npos;
         slash = path.find('/', slash + 1)) {
      const bool is_below_a_project = std::ranges::count(path.substr(0, slash), '/') >= 2;
      if (is_below_a_project && loose_folders_.contains(path.substr(slash + 1)) && !is_sdk(path))
        return by_name(join_path("local", path.substr(slash + 1)));
    }
    return by_name(without_versions(path));
  }

 private:
  [[nodiscard]] bool is_sdk(std::string_view path) const {
    return std::ranges::any_of(catalogue_.sdks(),
                               [&](const rules::Sdk& sdk) { return belongs_to(sdk, path); });
  }

  [[nodiscard]] std::optional<std::string_view> module_of(std::string_view path) const {
    for (const std::string_view folder : folders_above(path)) {
      if (modules_.contains(folder)) return folder;
    }
    return std::nullopt;
  }

  const rules::Catalogue& catalogue_;
  std::map<std::string_view, std::string> modules_;
  std::set<std::string_view> loose_folders_;
};

class RustLookup final : public ModuleLookup {
 public:
  explicit RustLookup(const collect::SourceTree& tree)
      : tree_(tree), crates_(projects_in(tree, "Cargo.toml", [](std::string_view line) {
          const std::vector<std::string_view> parts = split(line, '"');
          std::string name(parts.size() > 2 && line.starts_with("name") ? parts[1] : "");
          std::ranges::replace(name, '-', '_');
          return name;
        })) {}

  [[nodiscard]] std::string package_of(std::string_view path, const ir::Module& /*module*/) const override {
    return module_at(path);
  }

  [[nodiscard]] FoundImport find(std::string_view importer, const ir::Import& import) const override {
    std::string base = module_at(importer);
    const std::vector<std::string_view> steps = split(import.specifier.view(), '.');
    auto step = steps.begin();
    if (*step == "crate" || *step == "self") {
      if (*step++ == "crate") base.resize(std::min(base.find('.'), base.size()));
    } else if (*step == "super") {
      for (; step != steps.end() && *step == "super"; ++step)
        base.resize(std::min(base.rfind('.'), base.size()));
    } else if (const std::optional<std::string> file = file_of_module(importer, *step)) {
      base = module_at(*file);
      ++step;
    } else {
      return by_name(import.specifier.str());
    }
    for (; step != steps.end(); ++step) base.append(".").append(*step);
    return by_name(std::move(base));
  }

 private:
  /// The crate's name, then the path below its `src`.
  [[nodiscard]] std::string module_at(std::string_view path) const {
    std::string name = "crate";
    for (const std::string_view folder : folders_above(path)) {
      const auto crate = crates_.find(folder);
      if (crate == crates_.end()) continue;
      name = crate->second;
      path.remove_prefix(folder.size());
      break;
    }
    for (const std::string_view step : split(path.substr(0, path.rfind('.')), '/')) {
      if (!step.empty() && step != "src" && step != "lib" && step != "main" && step != "mod")
        name.append(".").append(step);
    }
    return name;
  }

  [[nodiscard]] std::optional<std::string> file_of_module(std::string_view importer,
                                                          std::string_view name) const {
    const std::string_view stem = base_name(importer).substr(0, base_name(importer).rfind('.'));
    // Only a crate's root and a `mod.rs` own the files beside them, but any file may be a root.
    const std::string text = "mod " + std::string(name) + ';';
    for (const std::string& folder :
         {join_path(parent_folder(importer), stem), std::string(parent_folder(importer))}) {
      for (const std::string& file :
           {join_path(folder, std::string(name) + ".rs"), join_path(folder, std::string(name) + "/mod.rs")}) {
        if (file == importer || !collect::find_file(tree_, file)) continue;
        const std::optional<std::size_t> own = collect::find_file(tree_, importer);
        if (own && contains(tree_.read(tree_.files[*own]).value_or(""), text)) return file;
      }
    }
    return std::nullopt;
  }

  const collect::SourceTree& tree_;
  std::map<std::string_view, std::string> crates_;
};

}  // namespace

std::unique_ptr<ModuleLookup> namespace_lookup(const collect::SourceTree& tree,
                                               const rules::Catalogue& catalogue,
                                               model::Ecosystem ecosystem) {
  if (ecosystem == model::Ecosystem::Go) return std::make_unique<GoLookup>(tree, catalogue);
  if (ecosystem == model::Ecosystem::Rust) return std::make_unique<RustLookup>(tree);
  return std::make_unique<DeclaredLookup>();
}

}  // namespace agentscan::resolve
