#include <algorithm>
#include <atomic>
#include <optional>

#include "agent_words.hpp"
#include "agentscan/base/parallel.hpp"
#include "agentscan/parse/parse.hpp"
#include "agentscan/resolve/program.hpp"
#include "declarations.hpp"
#include "mentions.hpp"
#include "module_lookup.hpp"

namespace agentscan::resolve {
namespace {

bool is_word_character(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
         (letter >= '0' && letter <= '9') || letter == '_';
}

bool names_any(std::string_view text, const std::unordered_set<Symbol>& names) {
  for (std::size_t begin = 0; begin < text.size(); ++begin) {
    std::size_t end = begin;
    while (end < text.size() && is_word_character(text[end])) ++end;
    if (end > begin && names.contains(Symbol(text.substr(begin, end - begin)))) return true;
    begin = end;
  }
  return false;
}

void index_module(Unit& unit) {
  unit.lines = LineIndex(*unit.module.text);
  unit.mentions = collect_mentions(unit.module);
  for (const ir::Export& entry : unit.module.exports) unit.exports.emplace(entry.name, entry.value);
}

/// Its names stay in the original's memory.
ir::Module borrowed_copy(const ir::Module& module) {
  return {.language = module.language,
          .text = std::make_unique<const std::string>(*module.text),
          .nodes = module.nodes,
          .edges = module.edges,
          .texts = module.texts,
          .variables = module.variables,
          .functions = module.functions,
          .classes = module.classes,
          .imports = module.imports,
          .exports = module.exports,
          .exports_variable = module.exports_variable,
          .receiver_is_first_parameter = module.receiver_is_first_parameter,
          .package = module.package,
          .syntax_errors = module.syntax_errors};
}

class Loader {
 public:
  Loader(const collect::SourceTree& tree, const rules::Catalogue& catalogue, const LoadOptions& options)
      : tree_(tree), catalogue_(catalogue), options_(options), files_(tree.files.size()) {
    for (const collect::File& file : tree.files) {
      if (!file.language || lookups_.contains(ecosystem_of(*file.language))) continue;
      const model::Ecosystem ecosystem = ecosystem_of(*file.language);
      words_.try_emplace(ecosystem, catalogue, ecosystem);
      if (ecosystem == model::Ecosystem::Python) lookups_[ecosystem] = python_lookup(tree, catalogue);
      if (ecosystem == model::Ecosystem::JavaScript) lookups_[ecosystem] = javascript_lookup(tree, catalogue);
      if (traits_of(ecosystem).has_namespaces)
        lookups_[ecosystem] = namespace_lookup(tree, catalogue, ecosystem);
    }
  }

  Program load() && {
    std::vector<std::size_t> wave;
    for (std::size_t index = 0; index < files_.size(); ++index) {
      if (tree_.files[index].language && !tree_.files[index].left_out) wave.push_back(index);
    }
    std::vector<std::size_t> roots;
    for (const std::string& path : options_.roots) {
      const std::optional<std::size_t> root = collect::find_file(tree_, path);
      if (root && tree_.files[*root].language) roots.push_back(*root);
    }
    std::ranges::sort(roots);
    roots.erase(std::ranges::unique(roots).begin(), roots.end());
    visit(roots, true);
    std::erase_if(wave, [&](std::size_t index) { return files_[index].read; });
    visit(wave, options_.parse_everything);
    for (wave = next_wave(); !wave.empty(); wave = next_wave()) visit(wave, true);
    return finish();
  }

 private:
  struct FileState {
    bool read = false;
    std::unique_ptr<Unit> unit;
    std::optional<model::Skip> failure;
    std::vector<std::size_t> needs;
  };

  [[nodiscard]] bool is_settled(std::size_t index) const {
    return files_[index].unit || files_[index].failure;
  }

  void visit(std::vector<std::size_t> wave, bool always_parse) {
    // Largest first, so that no thread is left alone with a big file at the end.
    std::ranges::stable_sort(wave, std::greater{},
                             [&](std::size_t index) { return tree_.files[index].size; });
    std::atomic<std::size_t> done = 0;
    parallel_for(wave.size(), options_.jobs, [&](std::size_t position) {
      visit_file(tree_.files[wave[position]], files_[wave[position]], always_parse);
      if (options_.progress) options_.progress("reading files", ++done, wave.size());
    });
  }

  void visit_file(const collect::File& file, FileState& state, bool always_parse) const {
    auto text = tree_.read(file);
    if (!text) {
      state.failure = text.error();
      return;
    }
    state.read = true;
    const model::Language language = file.language.value_or(model::Language::Python);
    if (!always_parse && !words_.at(model::ecosystem_of(language)).are_in(*text)) return;
    const Unit* lent = options_.lender == nullptr ? nullptr : find_unit(*options_.lender, file.path);
    auto module = lent != nullptr && lent->module.language == language && *lent->module.text == *text
                      ? borrowed_copy(lent->module)
                      : parse::parse_module(*std::move(text), language);
    if (!module) {
      state.failure = model::Skip{
          .file = file.path, .reason = model::SkipReason::ParserLimit, .detail = module.error().message};
      return;
    }
    state.unit = std::make_unique<Unit>(
        Unit{.path = file.path, .ecosystem = model::ecosystem_of(language), .module = *std::move(module)});
    index_unit(*state.unit, state.needs);
    state.unit->imported_files = state.needs;
  }

  void index_unit(Unit& unit, std::vector<std::size_t>& needs) const {
    index_module(unit);
    const ModuleLookup& lookup = *lookups_.at(unit.ecosystem);
    unit.package = lookup.package_of(unit.path, unit.module);
    for (const ir::Import& import : unit.module.imports) {
      FoundImport found = lookup.find(unit.path, import);
      unit.imports.push_back(std::move(found.target));
      for (const std::string& path : found.files) {
        if (const auto index = collect::find_file(tree_, path)) needs.push_back(*index);
      }
    }
    for (const rules::Sdk& sdk : catalogue_.sdks()) {
      if (imports_sdk(unit, sdk)) unit.sdks.push_back(&sdk);
    }
    if (options_.roots.empty() || unit.ecosystem != model::Ecosystem::Python) return;
    // The packages around a module run before it does.
    for (const std::string_view folder : folders_above(unit.path)) {
      if (const auto index = collect::find_file(tree_, join_path(folder, "__init__.py")))
        needs.push_back(*index);
    }
  }

  std::vector<std::size_t> next_wave() {
    std::vector<std::size_t> wave;
    std::vector<Unit*> units;
    for (FileState& state : files_) {
      if (state.unit) units.push_back(state.unit.get());
      std::ranges::copy_if(state.needs, std::back_inserter(wave),
                           [&](std::size_t index) { return !is_settled(index); });
      state.needs.clear();
    }
    std::set<model::Ecosystem> whole;
    for (const Unit* unit : units) {
      if (traits_of(unit->ecosystem).has_namespaces) whole.insert(unit->ecosystem);
    }
    for (std::size_t index = 0; index < files_.size(); ++index) {
      const std::optional<model::Language> language = tree_.files[index].language;
      if (language && files_[index].read && !is_settled(index) && whole.contains(ecosystem_of(*language)))
        wave.push_back(index);
    }
    std::ranges::sort(wave);
    wave.erase(std::ranges::unique(wave).begin(), wave.end());
    return wave.empty() ? files_naming(measure_sdk_distances(units, catalogue_, options_.jobs)) : wave;
  }

  /// Reads the files again, so that those which are never parsed take no memory.
  std::vector<std::size_t> files_naming(std::unordered_set<Symbol> names) {
    std::erase_if(names, [&](Symbol name) { return !searched_names_.insert(name).second; });
    std::vector<char> wanted(names.empty() ? 0 : files_.size());
    parallel_for(wanted.size(), options_.jobs, [&](std::size_t index) {
      if (!files_[index].read || is_settled(index)) return;
      wanted[index] = static_cast<char>(names_any(tree_.read(tree_.files[index]).value_or(""), names));
    });
    std::vector<std::size_t> wave;
    for (std::size_t index = 0; index < wanted.size(); ++index) {
      if (wanted[index] != 0) wave.push_back(index);
    }
    return wave;
  }

  Program finish() {
    Program program;
    for (FileState& state : files_) {
      program.scanned.push_back(state.read && !state.failure);
      if (state.failure) program.failed.push_back(*std::move(state.failure));
      if (!state.unit) continue;
      const ir::Module& module = state.unit->module;
      for (ir::FunctionId id = 1; id < module.functions.size(); ++id) {
        const ir::Function& function = module.functions[id];
        if (function.role == ir::Role::Constructor ||
            (function.owner != ir::kNone && module.classes[function.owner].initializer == id))
          continue;
        const auto& members = state.unit->mentions[id].assigned_members;
        program.reassigned_members.insert(members.begin(), members.end());
      }
      program.units.push_back(std::move(state.unit));
    }
    index_declarations(program, catalogue_);
    add_unread_settings(program);
    return program;
  }

  /// Only those above a parsed file can have hidden anything.
  void add_unread_settings(Program& program) const {
    for (const auto& [ecosystem, lookup] : lookups_) {
      for (const model::Skip& skip : lookup->unread_settings()) {
        const std::string_view folder = parent_folder(skip.file);
        if (folder.empty() ? !program.units.empty() : has_units_under(program, folder))
          program.failed.push_back(skip);
      }
    }
  }

  const collect::SourceTree& tree_;
  const rules::Catalogue& catalogue_;
  const LoadOptions& options_;
  std::vector<FileState> files_;
  std::map<model::Ecosystem, std::unique_ptr<ModuleLookup>> lookups_;
  std::map<model::Ecosystem, AgentWords> words_;
  std::unordered_set<Symbol> searched_names_;
};

}  // namespace

Result<std::unique_ptr<Unit>> load_alone(std::string path, std::string text, model::Language language) {
  Result<ir::Module> module = parse::parse_module(std::move(text), language);
  if (!module) return tl::unexpected(module.error());
  auto unit = std::make_unique<Unit>(Unit{
      .path = std::move(path), .ecosystem = model::ecosystem_of(language), .module = *std::move(module)});
  index_module(*unit);
  for (const ir::Import& import : unit->module.imports) {
    std::string_view specifier = import.specifier.view();
    if (specifier.starts_with("node:")) specifier.remove_prefix(specifier.find(':') + 1);
    unit->imports.push_back(specifier.starts_with('.')
                                ? ImportTarget()
                                : ImportTarget{ImportTarget::Kind::Library, std::string(specifier)});
  }
  return unit;
}

Program load_program(const collect::SourceTree& tree, const rules::Catalogue& catalogue,
                     const LoadOptions& options) {
  return Loader(tree, catalogue, options).load();
}

}  // namespace agentscan::resolve
