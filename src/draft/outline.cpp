// Which language an agent is in, and where it starts.

#include <re2/re2.h>

#include <algorithm>
#include <map>
#include <ranges>

#include "agentscan/base/parallel.hpp"
#include "agentscan/base/words.hpp"
#include "agentscan/collect/test_code.hpp"
#include "agentscan/discover/discover.hpp"
#include "agentscan/resolve/paths.hpp"
#include "metadata.hpp"

namespace agentscan::draft {
namespace {

using model::Ecosystem;
using resolve::Unit;

constexpr auto kEntryFunctions =
    std::to_array<std::string_view>({"main", "run", "execute", "invoke", "handler", "lambda_handler"});

/// The files that make an agent, a server or a tool.
std::set<std::string> files_with_constructs(const model::Inventory& inventory) {
  std::set<std::string> files;
  for (const model::Agent& agent : inventory.agents) files.insert(agent.location.file);
  for (const model::McpServer& server : inventory.mcp_servers) files.insert(server.location.file);
  for (const model::Tool& tool : inventory.tools) files.insert(tool.location.file);
  for (const model::Component& component : inventory.components) files.insert(component.location.file);
  return files;
}

bool has_variable(const Unit& unit, std::string_view name) {
  return std::ranges::any_of(unit.module.variables, [&](const ir::Variable& variable) {
    return variable.owner == 0 && variable.name == name;
  });
}

bool declares_function(const Unit& unit, std::string_view name) {
  // A method of an object literal has a name too, but no variable.
  const bool is_named = traits_of(unit.ecosystem).has_namespaces ||
                        unit.module.exports_variable != ir::kNone || has_variable(unit, name);
  return is_named && std::ranges::any_of(unit.module.functions, [&](const ir::Function& function) {
           return function.name == name && function.parent == 0 &&
                  (function.owner == ir::kNone || function.role == ir::Role::Static);
         });
}

bool has_main_block(const Unit& unit) {
  return std::ranges::count(unit.mentions.front().compared, Symbol("__main__")) > 0;
}

/// It is written to be run, not imported.
bool is_program(const Unit& unit) {
  if (traits_of(unit.ecosystem).has_namespaces) return declares_function(unit, "main");
  const std::string& text = *unit.module.text;
  if (unit.ecosystem == Ecosystem::Python) return has_main_block(unit) || unit.path.ends_with("__main__.py");
  const std::vector<Symbol>& called = unit.mentions.front().called;
  return text.starts_with("#!") || contains(text, "require.main") ||
         std::ranges::any_of(called,
                             [](Symbol name) { return is_one_of(name.view(), "main listen connect"); });
}

std::string entry_function_of(const Unit& unit) {
  if (traits_of(unit.ecosystem).has_namespaces) return declares_function(unit, "main") ? "main" : "";
  const std::vector<Symbol>& called = unit.mentions.front().called;
  if (declares_function(unit, "main")) return "main";
  // A program's last call is the one that sets it going.
  const auto backwards = std::views::reverse(called);
  const auto last =
      std::ranges::find_if(backwards, [&](Symbol name) { return declares_function(unit, name.view()); });
  if (has_main_block(unit) && last != backwards.end()) return last->str();
  const auto* usual = std::ranges::find_if(
      kEntryFunctions, [&](std::string_view name) { return declares_function(unit, name); });
  return std::string(usual == kEntryFunctions.end() ? "" : *usual);
}

void add_libraries(const Unit& unit, std::set<std::string>& libraries) {
  for (const resolve::ImportTarget& import : unit.imports) {
    if (import.kind == resolve::ImportTarget::Kind::Library) libraries.insert(import.path);
  }
}

manifest::Runtime runtime_of(const Unit& unit) {
  switch (unit.module.language) {
    case model::Language::Python: return manifest::Runtime::Python;
    case model::Language::JavaScript: return manifest::Runtime::Nodejs;
    case model::Language::Go: return manifest::Runtime::Go;
    case model::Language::Rust: return manifest::Runtime::Rust;
    case model::Language::Java: return manifest::Runtime::Java;
    default: return manifest::Runtime::Typescript;
  }
}

class Outliner {
 public:
  Outliner(const collect::SourceTree& tree, const resolve::Program& program,
           const model::Inventory& inventory)
      : tree_(tree), program_(program), with_constructs_(files_with_constructs(inventory)) {
    for (const auto& unit : program.units) {
      if (!collect::is_test_path(unit->path)) units_[unit->ecosystem].push_back(unit.get());
    }
  }

  Result<Outline> run() {
    if (units_.empty())
      return failure(
          "it has no Python, JavaScript, TypeScript, Go, Rust or Java code that can be read. Name the folder "
          "that holds the agent's source.");
    const Ecosystem ecosystem = main_ecosystem();
    if (ecosystem == Ecosystem::CSharp || ecosystem == Ecosystem::Php) {
      return failure(
          std::string("it is written in ") + (ecosystem == Ecosystem::Php ? "PHP" : "C#") +
          ", and the manifest format has no such runtime. `agentscan scan` checks it without a manifest.");
    }
    Outline outline{.metadata = read_metadata(tree_, ecosystem)};
    const Unit& entry = choose_start(units_.at(ecosystem), outline);
    outline.code.language = name_of(runtime_of(entry));
    outline.code.entry_point = entry.path;
    if (outline.code.entry_function.empty()) outline.code.entry_function = entry_function_of(entry);
    for (const Unit* unit : reached_from(entry)) read_hints(*unit, outline);
    for (const Unit* unit : units_.at(ecosystem)) add_libraries(*unit, outline.libraries_anywhere);
    return outline;
  }

 private:
  [[nodiscard]] std::ptrdiff_t constructs_in(const std::vector<const Unit*>& units) const {
    return std::ranges::count_if(units,
                                 [&](const Unit* unit) { return with_constructs_.contains(unit->path); });
  }

  /// An agent's front end or scripts may well have more files than it has.
  [[nodiscard]] Ecosystem main_ecosystem() const {
    std::map<Ecosystem, std::tuple<bool, bool, std::ptrdiff_t, std::size_t>> weights;
    for (const auto& [ecosystem, units] : units_) {
      const std::ptrdiff_t constructs = constructs_in(units);
      weights[ecosystem] = {constructs > 0, !read_metadata(tree_, ecosystem).dependencies.empty(), constructs,
                            units.size()};
    }
    return std::ranges::max_element(weights, {}, [](const auto& entry) { return entry.second; })->first;
  }

  [[nodiscard]] std::vector<const Unit*> reached_from(const Unit& start) const {
    if (traits_of(start.ecosystem).has_namespaces) return units_.at(start.ecosystem);
    std::vector<const Unit*> reached{&start};
    std::set<const Unit*> seen{&start, nullptr};
    for (std::size_t next = 0; next < reached.size(); ++next) {
      for (const std::size_t file : reached[next]->imported_files) {
        const Unit* unit = find_unit(program_, tree_.files[file].path);
        if (seen.insert(unit).second) reached.push_back(unit);
      }
    }
    return reached;
  }

  /// Higher is likelier.
  [[nodiscard]] auto likelihood(const Unit& unit) const {
    const std::vector<std::string_view> steps = split(unit.path, '/');
    const bool is_aside = std::any_of(steps.begin(), steps.end() - 1, [](std::string_view folder) {
      return is_one_of(folder, "example examples samples demo demos scripts docs benchmarks eval evals");
    });
    const bool has_namespaces = traits_of(unit.ecosystem).has_namespaces;
    const std::ptrdiff_t constructs = constructs_in(has_namespaces ? std::vector{&unit} : reached_from(unit));
    const std::string stem = to_lower(steps.back().substr(0, steps.back().find('.')));
    // A framework's application is marked as one, and the clients that try it out are not.
    const bool is_application =
        has_namespaces &&
        std::ranges::any_of(unit.module.classes,
                            [](const ir::Class& type) { return !type.annotations.empty(); }) &&
        stem.ends_with("application");
    return std::tuple(!is_aside, has_namespaces ? is_program(unit) : constructs > 0, is_program(unit),
                      is_application, constructs, is_one_of(stem, "main __main__"),
                      is_one_of(stem, "agent server app index cli run"), -std::ssize(steps));
  }

  const Unit& choose_start(const std::vector<const Unit*>& units, Outline& outline) const {
    for (const NamedStart& start : outline.metadata.starts) {
      const Unit* unit = find_unit(program_, start.file);
      if (unit == nullptr || unit->ecosystem != units.front()->ecosystem) continue;
      if (has_variable(*unit, start.function.substr(0, start.function.find('.'))))
        outline.code.entry_function = start.function;
      outline.is_start_certain = true;
      return *unit;
    }
    std::vector<decltype(likelihood(*units.front()))> likelihoods;
    likelihoods.reserve(units.size());
    for (const Unit* unit : units) likelihoods.push_back(likelihood(*unit));
    const Unit& best =
        *units[static_cast<std::size_t>(std::ranges::max_element(likelihoods) - likelihoods.begin())];
    for (const Unit* unit : units) {
      if (unit != &best && is_program(*unit)) outline.other_starts.push_back(unit->path);
    }
    outline.is_start_certain = units.size() == 1 || (is_program(best) && outline.other_starts.empty());
    return best;
  }

  static void read_hints(const Unit& unit, Outline& outline) {
    static const RE2 kCron(R"([\d*][\d*/,-]*( [\d*?][\d*/,-]*){2}( [\w*?][\w*/,-]*){2})");
    add_libraries(unit, outline.libraries);
    for (const ir::Node& node : unit.module.nodes) {
      if (outline.schedule.empty() && node.kind == ir::Kind::Text &&
          contains(text_of(unit.module, node).view(), "*") &&
          RE2::FullMatch(text_of(unit.module, node).view(), kCron))
        outline.schedule = text_of(unit.module, node).view();
    }
  }

  const collect::SourceTree& tree_;
  const resolve::Program& program_;
  std::set<std::string> with_constructs_;
  std::map<Ecosystem, std::vector<const Unit*>> units_;
};

}  // namespace

void leave_out_other_agents(collect::SourceTree& tree) {
  model::AgentCode agent;
  for (const collect::File& file : tree.files) {
    const std::string_view folder = resolve::parent_folder(file.path);
    if (!folder.empty() && !file.left_out && base_name(file.path) == manifest::kFileName &&
        manifest::is_agent_manifest(tree.read_start(file)))
      agent.nested_folders.push_back(std::string(folder) + '/');
  }
  for (collect::File& file : tree.files) {
    if (!is_part_of(agent, file.path)) file.left_out = model::SkipReason::Excluded;
  }
}

Result<Outline> outline(const collect::SourceTree& tree, const rules::Catalogue& catalogue, unsigned jobs) {
  const resolve::Program program =
      resolve::load_program(tree, catalogue, {.jobs = jobs, .parse_everything = true});
  model::Inventory inventory;
  // The evaluator needs a worker's stack.
  parallel_for(1, 1,
               [&](std::size_t) { inventory = discover::discover(tree, program, catalogue, {}).inventory; });
  return Outliner(tree, program, inventory).run();
}

}  // namespace agentscan::draft
