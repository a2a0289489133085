#include "project.hpp"

#include <set>

#include "agentscan/base/paths.hpp"
#include "fields.hpp"

namespace agentscan::analyze {

namespace {

std::optional<model::Ecosystem> manifest_kind(std::string_view name) {
  using enum model::Ecosystem;
  if (name == "pyproject.toml" || name == "Pipfile" ||
      (name.starts_with("requirements") && name.ends_with(".txt")))
    return Python;
  if (name == "package.json") return JavaScript;
  if (name == "go.mod") return Go;
  if (name == "Cargo.toml") return Rust;
  if (name == "composer.json") return Php;
  if (name.ends_with(".csproj")) return CSharp;
  if (name == "pom.xml" || name.starts_with("build.gradle")) return Java;
  return std::nullopt;
}

/// Whether the line names the package as a dependency: first on the line, or with a version or in a tag.
bool declares(std::string_view line, std::string_view package) {
  line = trim(line);
  const std::size_t at = line.find(package);
  if (at == std::string_view::npos) return false;
  const std::string_view before = line.substr(0, at);
  const std::string_view after = line.substr(at + package.size());
  if (before.empty() || before == "require ") return after.empty() || contains(" =<>~[;", after.substr(0, 1));
  if (before.ends_with("Include=\"") || before == "<artifactId>")
    return after.starts_with('"') || after.starts_with('<');
  return before == "\"" &&
         (after.starts_with("\":") || (!after.empty() && contains("=<>~[", after.substr(0, 1))));
}

model::Location locate_import(const resolve::Unit& unit, ir::ImportId id) {
  const auto node = std::ranges::find_if(
      unit.module.nodes, [&](const ir::Node& one) { return one.kind == ir::Kind::Import && one.ref == id; });
  return node == unit.module.nodes.end() ? model::Location{.file = unit.path}
                                         : resolve::locate(unit, node->span);
}

/// Each with its first import.
std::map<const rules::Sdk*, model::Location> imported_sdks(const resolve::Program& program,
                                                           const rules::Catalogue& catalogue) {
  std::map<const rules::Sdk*, model::Location> imported;
  std::set<std::pair<model::Ecosystem, std::string_view>> seen;
  for (const auto& unit : program.units) {
    for (ir::ImportId id = 0; id < unit->imports.size(); ++id) {
      const resolve::ImportTarget& import = unit->imports[id];
      if (import.kind == resolve::ImportTarget::Kind::Local ||
          !seen.emplace(unit->ecosystem, import.path).second)
        continue;
      for (const rules::Sdk& sdk : catalogue.sdks()) {
        if (sdk.ecosystem == unit->ecosystem && resolve::belongs_to(sdk, import.path) &&
            !imported.contains(&sdk))
          imported.emplace(&sdk, locate_import(*unit, id));
      }
    }
  }
  return imported;
}

std::map<const rules::Sdk*, model::Location> declared_sdks(const collect::SourceTree& tree,
                                                           const rules::Catalogue& catalogue) {
  std::map<const rules::Sdk*, model::Location> declared;
  for (const collect::File& file : tree.files) {
    const std::optional<model::Ecosystem> ecosystem =
        file.left_out ? std::nullopt : manifest_kind(base_name(file.path));
    const std::string text = ecosystem ? tree.read(file).value_or("") : "";
    std::uint32_t number = 0;
    for (const std::string_view line : text.empty() ? std::vector<std::string_view>() : split(text, '\n')) {
      ++number;
      for (const rules::Sdk& sdk : catalogue.sdks()) {
        if (sdk.ecosystem != ecosystem || contains(line, "// indirect")) continue;
        if (std::ranges::any_of(sdk.packages,
                                [&](const std::string& package) { return declares(line, package); }))
          declared.try_emplace(&sdk, model::Location{.file = file.path, .line = number, .end_line = number});
      }
    }
  }
  return declared;
}

}  // namespace

std::vector<ProjectSubject> project_subjects(const collect::SourceTree& tree, const resolve::Program& program,
                                             const discover::Discovery& discovery,
                                             const rules::Catalogue& catalogue) {
  std::vector<ProjectSubject> subjects;
  const std::map<const rules::Sdk*, model::Location> declared = declared_sdks(tree, catalogue);
  const std::map<const rules::Sdk*, model::Location> imported = imported_sdks(program, catalogue);
  std::vector<std::string> used;
  model::Location home{.file = tree.files.empty() ? "" : tree.files.front().path};
  for (const rules::Sdk& sdk : catalogue.sdks()) {
    const std::optional<model::Location> import =
        imported.contains(&sdk) ? std::optional(imported.at(&sdk)) : std::nullopt;
    if (!import && !declared.contains(&sdk)) continue;
    if (import && used.empty()) home = *import;
    if (import) used.push_back(sdk.id);
    subjects.push_back({.subject = rules::Subject::Sdk,
                        .name = sdk.id,
                        .location = import ? *import : declared.at(&sdk),
                        .fields = {{"name", text_field(sdk.id)},
                                   {"language", text_field(name_of(sdk.ecosystem))},
                                   {"imported", flag_field(import.has_value())},
                                   {"declared", flag_field(declared.contains(&sdk))},
                                   {"supported", flag_field(!sdk.rows.empty())},
                                   {"found", flag_field(discovery.sdks_seen.contains(&sdk))}}});
  }
  std::vector<std::string> traced;
  for (const model::Agent& agent : discovery.inventory.agents) {
    const model::Option& off = option_of(agent.options, "tracing_off");
    if (off.presence != model::Presence::Unresolved && !is_on(off) &&
        std::ranges::count(traced, agent.sdk) == 0)
      traced.push_back(agent.sdk);
  }
  const bool has_guide = std::ranges::any_of(tree.files, [](const collect::File& file) {
    return base_name(file.path) == "AGENTS.md" || base_name(file.path) == "CLAUDE.md";
  });
  const auto skipped = catalogue.skipped_files();
  if (!home.file.empty()) {
    subjects.push_back({.location = home,
                        .fields = {{"sdks", list_field(std::move(used))},
                                   {"tracing_sdks", list_field(std::move(traced))},
                                   {"agent_guide", flag_field(has_guide)},
                                   {"skipped_rules", list_field({skipped.begin(), skipped.end()})}}});
  }
  return subjects;
}

}  // namespace agentscan::analyze
