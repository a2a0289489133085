#include "files.hpp"

#include "acts.hpp"
#include "agentscan/base/redact.hpp"
#include "agentscan/base/words.hpp"
#include "agentscan/collect/test_code.hpp"
#include "agentscan/resolve/paths.hpp"

namespace agentscan::analyze {
namespace {

std::vector<std::string_view> files_run_before(const collect::SourceTree& tree,
                                               const resolve::Program& program, const resolve::Unit& unit) {
  std::vector<std::string_view> paths;
  paths.reserve(unit.imported_files.size());
  for (const std::size_t file : unit.imported_files) paths.emplace_back(tree.files[file].path);
  if (!eval::semantics_of(unit.ecosystem).starts_whole_packages) return paths;
  const auto& packages = program.declarations.at(unit.ecosystem).packages;
  const auto add_package = [&](std::string_view name) {
    const auto package = packages.find(name);
    if (package == packages.end()) return;
    for (const resolve::Unit* file : package->second) {
      if (!file->path.ends_with("_test.go")) paths.emplace_back(file->path);
    }
  };
  for (const resolve::ImportTarget& import : unit.imports) add_package(import.path);
  add_package(unit.package);
  return paths;
}

Span span_of_import(const ir::Module& module, ir::ImportId id) {
  const auto node = std::ranges::find_if(
      module.nodes, [&](const ir::Node& one) { return one.kind == ir::Kind::Import && one.ref == id; });
  if (node != module.nodes.end()) return node->span;
  const std::size_t written = module.text->find(module.imports[id].specifier.view());
  const auto begin = static_cast<std::uint32_t>(written == std::string::npos ? 0 : written);
  return {begin, begin};
}

/// A missing file that is data or a style sheet hides no code.
bool names_code(const SurveyTerms& terms, const resolve::Unit& unit, std::string_view specifier) {
  const std::string_view name = base_name(specifier);
  return !eval::semantics_of(unit.ecosystem).imports_assets ||
         !terms.has(TermList::AssetExtensions, name.substr(name.rfind('.') + 1));
}

}  // namespace

Imported imported_by(const collect::SourceTree& tree, const resolve::Program& program,
                     const resolve::Unit& entry) {
  Imported imported;
  std::set<std::string_view> seen{entry.path};
  std::vector<std::pair<const resolve::Unit*, std::vector<std::string_view>>> open;
  const auto visit = [&](const resolve::Unit& unit) {
    open.emplace_back(&unit, files_run_before(tree, program, unit));
    std::ranges::reverse(open.back().second);
  };
  visit(entry);
  while (!open.empty()) {
    if (open.back().second.empty()) {
      imported.units.push_back(open.back().first);
      open.pop_back();
      continue;
    }
    const std::string_view path = open.back().second.back();
    open.back().second.pop_back();
    if (!seen.insert(path).second) continue;
    if (const resolve::Unit* unit = find_unit(program, path)) visit(*unit);
    const auto failure = std::ranges::find(program.failed, path, &model::Skip::file);
    if (failure != program.failed.end()) imported.failed.push_back(*failure);
  }
  return imported;
}

bool is_agent_file(const model::AgentCode& agent, std::string_view path) {
  return is_part_of(agent, path) && !collect::is_test_path(path.substr(agent.folder.size()));
}

std::set<std::string_view> macros_of(const resolve::Program& program, const model::AgentCode& agent) {
  constexpr std::string_view kDefinition = "macro_rules! ";
  std::set<std::string_view> names;
  for (const auto& unit : program.units) {
    if (!eval::semantics_of(unit->ecosystem).has_macros || !is_agent_file(agent, unit->path)) continue;
    const std::string_view text = *unit->module.text;
    for (std::size_t at = text.find(kDefinition); at != std::string_view::npos;
         at = text.find(kDefinition, at + 1)) {
      const std::string_view rest = text.substr(at + kDefinition.size());
      names.insert(rest.substr(0, rest.find_first_of(" \n{([")));
    }
  }
  names.erase("");
  return names;
}

void read_file_facts(const resolve::Unit& unit, const SurveyTerms& terms, model::Behaviour& behaviour) {
  std::set<std::string_view> specifiers;
  std::set<std::string_view> databases;
  for (ir::ImportId id = 0; id < unit.imports.size(); ++id) {
    const ir::Import& import = unit.module.imports[id];
    const std::string_view specifier = import.specifier.view();
    if (import.types_only || !specifiers.insert(specifier).second) continue;
    if (unit.imports[id].kind == resolve::ImportTarget::Kind::Missing && names_code(terms, unit, specifier))
      behaviour.notes.push_back(unit.path + " imports " + redact_secrets(specifier) +
                                ", which is not among the files");
    const std::string_view library = terms.library_of(TermList::DatabaseLibraries, specifier);
    const bool is_library = unit.imports[id].kind == resolve::ImportTarget::Kind::Library;
    if (!is_library || library.empty() || !databases.insert(library).second) continue;
    behaviour.acts.push_back(
        deed_at({.unit = &unit, .span = span_of_import(unit.module, id)}, model::Act::Kind::ImportDatabase,
                {.kind = model::CapabilityKind::Database, .target = std::string(library)},
                std::string(library))
            .act);
  }
  behaviour.imports += specifiers.size();
  if (!unit.module.syntax_errors.empty()) {
    behaviour.unread.push_back({.location = resolve::locate(unit, unit.module.syntax_errors.front()),
                                .kind = model::GapKind::SyntaxError,
                                .detail = "part of it did not parse"});
  }
}

}  // namespace agentscan::analyze
