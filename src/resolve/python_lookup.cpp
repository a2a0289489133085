#include <algorithm>
#include <map>
#include <optional>

#include "module_lookup.hpp"

namespace agentscan::resolve {
namespace {

std::string as_path(std::string_view dotted) {
  std::string path(dotted);
  std::ranges::replace(path, '.', '/');
  return path;
}

/// The value of the first `name = "..."` line, which in a pyproject.toml is the distribution's.
std::string project_name(std::string_view text) {
  for (const std::string_view line : split(text, '\n')) {
    const auto equals = line.find('=');
    if (equals == std::string_view::npos || trim(line.substr(0, equals)) != "name") continue;
    const std::string_view value = trim(line.substr(equals + 1));
    if (value.size() > 2) return std::string(value.substr(1, value.find(value.front(), 1) - 1));
  }
  return {};
}

class PythonLookup final : public ModuleLookup {
 public:
  PythonLookup(const collect::SourceTree& tree, const rules::Catalogue& catalogue)
      : tree_(tree), catalogue_(catalogue) {
    for (const collect::File& file : tree.files) {
      const std::string_view folder = parent_folder(file.path);
      if (base_name(file.path) == "pyproject.toml") {
        if (const auto text = tree.read(file)) project_names_.emplace(folder, project_name(*text));
      } else if (base_name(file.path) == "__init__.py" && !folder.empty() &&
                 !is_package(parent_folder(folder))) {
        roots_by_package_[base_name(folder)].push_back(parent_folder(folder));
      }
    }
  }

  [[nodiscard]] FoundImport find(std::string_view importer, const ir::Import& import) const override {
    const std::string_view specifier = import.specifier.view();
    const std::size_t dots = std::min(specifier.find_first_not_of('.'), specifier.size());
    if (dots > 0) {
      std::string relative;
      for (std::size_t up = 1; up < dots; ++up) relative += "../";
      return under(join_path(parent_folder(importer), relative), specifier.substr(dots), import)
          .value_or(FoundImport{});
    }
    if (auto local = find_local(importer, import)) return *std::move(local);
    return {.target = {.kind = ImportTarget::Kind::Library, .path = std::string(specifier)}};
  }

 private:
  [[nodiscard]] bool exists(std::string_view path) const {
    return collect::find_file(tree_, path).has_value();
  }
  [[nodiscard]] bool is_package(std::string_view folder) const {
    return exists(join_path(folder, "__init__.py"));
  }

  [[nodiscard]] bool is_folder(const std::string& path) const {
    const std::string prefix = path.empty() ? path : path + '/';
    const auto next = std::ranges::lower_bound(tree_.files, prefix, {}, &collect::File::path);
    return next != tree_.files.end() && next->path.starts_with(prefix);
  }

  [[nodiscard]] std::optional<std::string> module_file(const std::string& stem) const {
    if (is_package(stem)) return join_path(stem, "__init__.py");
    if (exists(stem + ".py")) return stem + ".py";
    return std::nullopt;
  }

  [[nodiscard]] std::optional<FoundImport> under(std::string_view root, std::string_view dotted,
                                                 const ir::Import& import) const {
    const std::string stem = join_path(root, as_path(dotted));
    const auto file = module_file(stem);
    if (!file && !is_folder(stem)) return std::nullopt;
    FoundImport found{.target = {.kind = ImportTarget::Kind::Local, .path = file.value_or(stem)}};
    if (file) found.files.push_back(*file);
    for (const Symbol name : import.names) {
      if (auto submodule = module_file(join_path(stem, name.view())))
        found.files.push_back(*std::move(submodule));
    }
    return found;
  }

  [[nodiscard]] std::vector<std::string> search_roots(std::string_view importer,
                                                      std::string_view package) const {
    std::vector<std::string> roots;
    for (const std::string_view folder : folders_above(importer)) {
      roots.emplace_back(folder);
      roots.push_back(join_path(folder, "src"));
    }
    if (const auto found = roots_by_package_.find(package); found != roots_by_package_.end()) {
      roots.insert(roots.end(), found->second.begin(), found->second.end());
    }
    return roots;
  }

  [[nodiscard]] std::optional<FoundImport> find_local(std::string_view importer,
                                                      const ir::Import& import) const {
    const std::string_view dotted = import.specifier.view();
    const std::string_view package = dotted.substr(0, dotted.find('.'));
    const bool is_known_library = catalogue_.knows_library(model::Ecosystem::Python, package);
    for (const std::string& root : search_roots(importer, package)) {
      auto found = under(root, dotted, import);
      if (!found || found->target.path == importer) continue;
      if (!is_known_library) {
        if (found->files.empty() && !import.names.empty()) continue;
        return found;
      }
      if (is_the_sdk(found->target.path, dotted)) return std::nullopt;
      const bool beside_the_importer =
          std::ranges::count(folders_above(importer), root) > 0 || base_name(root) == "src";
      if (beside_the_importer && !is_package(root) && provides_names(*found, import)) return found;
    }
    // The scanned folder may itself be the package.
    if (is_known_library || package == dotted || !is_package("")) return std::nullopt;
    auto found = under("", dotted.substr(package.size() + 1), import);
    return found && !found->files.empty() && found->target.path != importer ? found : std::nullopt;
  }

  [[nodiscard]] bool is_the_sdk(std::string_view path, std::string_view specifier) const {
    for (const std::string_view folder : folders_above(path)) {
      const auto project = project_names_.find(folder);
      if (project == project_names_.end()) continue;
      return std::ranges::any_of(catalogue_.sdks(), [&](const rules::Sdk& sdk) {
        return belongs_to(sdk, specifier) && std::ranges::count(sdk.packages, project->second) > 0;
      });
    }
    return false;
  }

  /// A local `agents/` shadows the library only if it has what the import asks for.
  [[nodiscard]] bool provides_names(const FoundImport& found, const ir::Import& import) const {
    if (found.files.empty()) return false;
    if (import.names.empty() || found.files.back() != found.target.path) return true;
    const auto index = collect::find_file(tree_, found.target.path);
    const std::string text = index ? tree_.read(tree_.files[*index]).value_or("") : "";
    return contains(text, "import *") ||
           std::ranges::all_of(import.names, [&](Symbol name) { return contains(text, name.view()); });
  }

  const collect::SourceTree& tree_;
  const rules::Catalogue& catalogue_;
  std::map<std::string_view, std::string> project_names_;
  std::map<std::string_view, std::vector<std::string_view>> roots_by_package_;
};

}  // namespace

std::unique_ptr<ModuleLookup> python_lookup(const collect::SourceTree& tree,
                                            const rules::Catalogue& catalogue) {
  return std::make_unique<PythonLookup>(tree, catalogue);
}

}  // namespace agentscan::resolve
