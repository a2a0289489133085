#include <algorithm>
#include <array>
#include <map>
#include <optional>

#include "agentscan/formats/json.hpp"
#include "module_lookup.hpp"

namespace agentscan::resolve {
namespace {

constexpr int kMaxExtends = 8;
constexpr auto kCompiledEndings = std::to_array<std::string_view>({".js", ".mjs", ".cjs", ".jsx"});
constexpr auto kSourceEndings =
    std::to_array<std::string_view>({".ts", ".tsx", ".mts", ".cts", ".js", ".jsx", ".mjs", ".cjs"});

std::string_view without_compiled_ending(std::string_view path) {
  for (const std::string_view ending : kCompiledEndings) {
    if (path.ends_with(ending)) return path.substr(0, path.size() - ending.size());
  }
  return path;
}

/// A specifier pattern with at most one `*`, and the path that it stands for.
struct Alias {
  std::string pattern;
  std::string path;
};

std::optional<std::string> expand(const Alias& alias, std::string_view specifier) {
  const auto star = alias.pattern.find('*');
  if (star == std::string::npos) return alias.pattern == specifier ? std::optional(alias.path) : std::nullopt;
  const std::string_view suffix = std::string_view(alias.pattern).substr(star + 1);
  if (specifier.size() < star + suffix.size() || !specifier.starts_with(alias.pattern.substr(0, star)) ||
      !specifier.ends_with(suffix)) {
    return std::nullopt;
  }
  std::string path = alias.path;
  if (const auto hole = path.find('*'); hole != std::string::npos) {
    path.replace(hole, 1, specifier.substr(star, specifier.size() - star - suffix.size()));
  }
  return path;
}

/// Every string under a value: `exports` and `imports` nest their paths in conditions.
void add_aliases(std::vector<Alias>& aliases, const std::string& pattern, std::string_view folder,
                 const formats::Node& value) {
  if (value.is_string()) aliases.push_back({.pattern = pattern, .path = join_path(folder, value.text)});
  for (const formats::Node& item : value.items) add_aliases(aliases, pattern, folder, item);
  for (const formats::Entry& entry : value.entries) {
    const bool is_subpath = entry.key.starts_with('.');
    add_aliases(aliases, is_subpath ? pattern + std::string(entry.key.substr(1)) : pattern, folder,
                entry.value);
  }
}

class JavaScriptLookup final : public ModuleLookup {
 public:
  JavaScriptLookup(const collect::SourceTree& tree, const rules::Catalogue& catalogue)
      : tree_(tree), catalogue_(catalogue) {
    for (const collect::File& file : tree.files) {
      const std::string_view name = base_name(file.path);
      if (name == "package.json") add_package(file.path);
      if (name == "jsconfig.json" || (name.starts_with("tsconfig") && name.ends_with(".json"))) {
        if (add_compiler_paths(aliases_by_folder_[parent_folder(file.path)], file.path, 0)) continue;
        unread_settings_.push_back(
            {.file = file.path,
             .reason = model::SkipReason::ParserLimit,
             .detail =
                 "its chain of `extends` is too long or circular, so paths at its end were not followed"});
      }
    }
  }

  [[nodiscard]] FoundImport find(std::string_view importer, const ir::Import& import) const override {
    std::string_view specifier = import.specifier.view();
    const bool is_relative = specifier.starts_with('.');
    if (auto file = is_relative ? source_file(join_path(parent_folder(importer), specifier))
                                : find_aliased(importer, specifier)) {
      // An SDK's own examples and tests use it as any other program does.
      for (const auto& [source, name] : sdk_sources_) {
        if (file->starts_with(source) && !importer.starts_with(source))
          return {.target = {
                      .kind = ImportTarget::Kind::Library,
                      .path = is_relative
                                  ? name + '/' + file->substr(source.size(), file->rfind('.') - source.size())
                                  : std::string(without_compiled_ending(specifier))}};
      }
      return {.target = {.kind = ImportTarget::Kind::Local, .path = *file}, .files = {*file}};
    }
    if (is_relative || specifier.starts_with("@/") || specifier.starts_with("~/") ||
        specifier.starts_with('#'))
      return {};
    for (const std::string_view scheme : {"node:", "npm:"}) {
      if (specifier.starts_with(scheme)) specifier.remove_prefix(scheme.size());
    }
    return {.target = {.kind = ImportTarget::Kind::Library,
                       .path = std::string(without_compiled_ending(specifier))}};
  }

  [[nodiscard]] std::vector<model::Skip> unread_settings() const override { return unread_settings_; }

 private:
  /// A file that is missing or blank is an empty document.
  [[nodiscard]] Result<formats::Document> read_document(std::string_view path) const {
    const auto index = collect::find_file(tree_, path);
    const std::string text = index ? tree_.read(tree_.files[*index]).value_or("") : "";
    if (trim(text).empty()) return formats::Document();
    return formats::read_json(text);
  }

  void add_package(const std::string& path) {
    const auto document = read_document(path);
    if (!document) return;
    const std::string_view folder = parent_folder(path);
    for (const formats::Entry& entry : document->root.at("imports").entries) {
      add_aliases(aliases_by_folder_[folder], std::string(entry.key), folder, entry.value);
    }
    const std::string name(document->root.at("name").text);
    if (name.empty()) return;
    if (std::ranges::any_of(catalogue_.sdks(), [&](const rules::Sdk& sdk) {
          return std::ranges::count(sdk.packages, name) > 0;
        }))
      sdk_sources_.emplace(join_path(folder, "src") + '/', name);
    add_aliases(workspace_, name, folder, document->root.at("exports"));
    add_aliases(workspace_, name, folder, document->root.at("main"));
    for (const std::string& source : {join_path(folder, "src"), std::string(folder)}) {
      workspace_.push_back({.pattern = name, .path = source});
      workspace_.push_back({.pattern = name + "/*", .path = join_path(source, "*")});
    }
  }

  /// False if the limit kept a file from being read.
  bool add_compiler_paths(std::vector<Alias>& aliases, const std::string& path, int depth) {
    if (depth > kMaxExtends) return !collect::find_file(tree_, path);
    const auto document = read_document(path);
    if (!document && std::ranges::count(unread_settings_, path, &model::Skip::file) == 0) {
      unread_settings_.push_back(
          {.file = path,
           .reason = model::SkipReason::Unreadable,
           .detail = "imports by its paths were not followed; line " + document.error().message});
    }
    if (!document) return true;
    const formats::Node& options = document->root.at("compilerOptions");
    const std::string base = join_path(parent_folder(path), options.at("baseUrl").text);
    for (const formats::Entry& entry : options.at("paths").entries)
      add_aliases(aliases, std::string(entry.key), base, entry.value);
    if (options.at("baseUrl").is_string()) aliases.push_back({.pattern = "*", .path = join_path(base, "*")});
    if (const formats::Node& parent = document->root.at("extends"); parent.is_string()) {
      const std::string parent_path = join_path(parent_folder(path), parent.text);
      return add_compiler_paths(aliases, parent_path.ends_with(".json") ? parent_path : parent_path + ".json",
                                depth + 1);
    }
    return true;
  }

  [[nodiscard]] std::optional<std::string> source_file(const std::string& path) const {
    const auto is_source = [&](const std::string& candidate) {
      const auto index = collect::find_file(tree_, candidate);
      return index && tree_.files[*index].language.has_value();
    };
    // `./x.js` means `x.ts` where both exist: the first is the compiler's output.
    for (const std::string& stem : {std::string(without_compiled_ending(path)), join_path(path, "index")}) {
      for (const std::string_view ending : kSourceEndings) {
        std::string candidate = stem + std::string(ending);
        const bool is_other_script = ending.ends_with("js") && candidate != path && is_source(path);
        if (!is_other_script && is_source(candidate)) return candidate;
      }
    }
    return is_source(path) ? std::optional(path) : std::nullopt;
  }

  [[nodiscard]] std::optional<std::string> first_match(const std::vector<Alias>& aliases,
                                                       std::string_view specifier) const {
    for (const Alias& alias : aliases) {
      const auto path = expand(alias, specifier);
      if (!path) continue;
      // Packages point at their build output, which is rarely checked in.
      for (const std::string_view output : {"dist/", "build/", "lib/"}) {
        const auto at = path->rfind(output);
        if (at == std::string::npos) continue;
        if (auto file = source_file(std::string(*path).replace(at, output.size(), "src/"))) return file;
      }
      if (auto file = source_file(*path)) return file;
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<std::string> find_aliased(std::string_view importer,
                                                        std::string_view specifier) const {
    const bool is_conventional = specifier.starts_with("@/") || specifier.starts_with("~/");
    for (const std::string_view folder : folders_above(importer)) {
      if (const auto aliases = aliases_by_folder_.find(folder); aliases != aliases_by_folder_.end()) {
        if (auto file = first_match(aliases->second, specifier)) return file;
      }
      // Bundlers define these two without a tsconfig.
      if (is_conventional && base_name(folder) == "src") {
        if (auto file = source_file(join_path(folder, specifier.substr(2)))) return file;
      }
    }
    if (catalogue_.knows_library(model::Ecosystem::JavaScript, specifier)) return std::nullopt;
    auto file = first_match(workspace_, specifier);
    return file == importer ? std::nullopt : file;
  }

  const collect::SourceTree& tree_;
  const rules::Catalogue& catalogue_;
  std::vector<model::Skip> unread_settings_;
  std::map<std::string_view, std::vector<Alias>> aliases_by_folder_;
  std::vector<Alias> workspace_;
  /// The source folders of packages that are an SDK, and their names.
  std::map<std::string, std::string> sdk_sources_;
};

}  // namespace

std::unique_ptr<ModuleLookup> javascript_lookup(const collect::SourceTree& tree,
                                                const rules::Catalogue& catalogue) {
  return std::make_unique<JavaScriptLookup>(tree, catalogue);
}

}  // namespace agentscan::resolve
