#include "agentscan/analyze/survey.hpp"

#include "agentscan/base/parallel.hpp"
#include "agentscan/base/plural.hpp"
#include "agentscan/base/redact.hpp"
#include "start.hpp"

namespace agentscan::analyze {
namespace {

using model::Act;
using model::GapKind;

Result<const resolve::Unit*> entry_unit(const collect::SourceTree& tree, const resolve::Program& program,
                                        const std::string& path) {
  const std::optional<std::size_t> index = collect::find_file(tree, path);
  if (!index) return failure("the entry point " + redact_secrets(path) + " is not among the scanned files");
  const collect::File& file = tree.files[*index];
  if (const resolve::Unit* unit = find_unit(program, file.path)) return unit;
  const auto skip = std::ranges::find(program.failed, file.path, &model::Skip::file);
  if (skip == program.failed.end())
    return failure("the entry point " + file.path + " is in no language that agentscan reads");
  return failure("the entry point " + file.path + " could not be read (" +
                 std::string(name_of(skip->reason)) + ")");
}

/// Where one run of a call knew its target and another did not, the second says nothing new.
std::vector<Act> without_vague_twins(const std::set<Act>& acts) {
  std::set<Act> vague;
  for (Act act : acts) {
    if (std::exchange(act.capability.target, "").empty()) continue;
    vague.insert(std::move(act));
  }
  std::vector<Act> kept;
  std::ranges::set_difference(acts, vague, std::back_inserter(kept));
  return kept;
}

class Survey {
 public:
  Survey(const collect::SourceTree& tree, const resolve::Program& program,
         const discover::Discovery& discovery, const model::AgentCode& agent, const resolve::Unit& entry)
      : program_(program),
        discovery_(discovery),
        agent_(agent),
        terms_(discovery.evaluator->catalogue()),
        plan_{.terms = terms_,
              .entry_function = agent.entry_function.empty() ? "main" : agent.entry_function,
              .entry = &entry},
        imported_(imported_by(tree, program, entry)) {
    for (const resolve::Unit* unit : imported_.units) reached_.emplace(unit->path, unit);
  }

  model::Behaviour run(unsigned jobs) && {
    const std::vector<std::size_t> tools = choose_tools();
    std::vector<std::vector<Walked>> walks(tools.size());
    parallel_for(tools.size(), jobs, [&](std::size_t index) { walks[index] = walk_tool(tools[index]); });
    std::set<const resolve::Unit*> units_of_tools;
    for (std::size_t index = 0; index < tools.size(); ++index) {
      for (const discover::Handler& handler : discovery_.handlers[tools[index]]) {
        for (const eval::Atom& atom : handler.function.atoms) {
          if (atom.closure() != nullptr)
            plan_.handlers.insert(&declaration_of(signature_of(*atom.closure())));
        }
      }
      for (const Walked& walked : walks[index]) {
        plan_.of_tools.insert(walked.entered.begin(), walked.entered.end());
        units_of_tools.insert(walked.units.begin(), walked.units.end());
        take(walked);
      }
    }
    // The evaluator needs a worker's stack.
    parallel_for(1, 1, [&](std::size_t) { walk_program(units_of_tools); });
    add_files();
    add_gaps();
    add_acts();
    return std::move(behaviour_);
  }

 private:
  [[nodiscard]] bool is_ours(const std::string& file) const {
    return is_agent_file(agent_, file) || reached_.contains(file);
  }

  /// A stand-in for tools whose names are known only at run time.
  [[nodiscard]] bool is_nameless(const model::Tool& tool) const {
    return tool.name.starts_with('(') || std::ranges::any_of(discovery_.gaps, [&](const model::Gap& gap) {
             return gap.kind == GapKind::UnresolvedName && gap.location == tool.location;
           });
  }

  [[nodiscard]] std::string owner_of(const model::Tool& tool) const {
    return tool.kind == model::ToolKind::Tool && !is_nameless(tool) ? tool.name : "";
  }

  std::vector<std::size_t> choose_tools() {
    std::vector<std::size_t> chosen;
    for (std::size_t index = 0; index < discovery_.inventory.tools.size(); ++index) {
      const model::Tool& tool = discovery_.inventory.tools[index];
      if (!is_ours(tool.location.file)) continue;
      chosen.push_back(index);
      const std::string name = owner_of(tool);
      for (const model::Capability& provided : tool.capabilities)
        acts_.insert({.capability = provided, .call = tool.name, .tool = name});
      if (!name.empty() && std::ranges::count(behaviour_.tools, name, &model::SeenTool::name) == 0)
        behaviour_.tools.push_back(
            {.name = name, .description = tool.description.text, .location = tool.location});
    }
    std::ranges::copy_if(agent_.tool_ids, std::back_inserter(plan_.plain_tools), [&](const std::string& id) {
      return std::ranges::none_of(behaviour_.tools, [&](const model::SeenTool& tool) {
        return model::is_same_tool_name(tool.name, id);
      });
    });
    return chosen;
  }

  [[nodiscard]] std::vector<Walked> walk_tool(std::size_t index) const {
    const std::string name = owner_of(discovery_.inventory.tools[index]);
    std::vector<discover::Handler> handlers = discovery_.handlers[index];
    const auto walk_as = [&](const std::string& owner) {
      Walk walk(plan_, discovery_, owner);
      for (const discover::Handler& handler : handlers) walk.run_handler(handler);
      return walk.found();
    };
    Walked own = walk_as(name);
    if (!own.read_reply) return {own};

    // The handler is the agent's loop. What that does when the model asks for no known tool is not the
    // tool's.
    static const eval::Atom kNoTool{.kind = eval::Atom::Kind::Text, .text = Symbol("(no tool)")};
    std::erase_if(handlers, [](const discover::Handler& handler) { return !handler.picks_by_name; });
    for (discover::Handler& handler : handlers) handler.tool_name = {.atoms = {&kNoTool, 1}};
    const Walked loop = walk_as("");
    for (Act act : loop.acts) {
      act.tool = name;
      own.acts.erase(act);
    }
    return {own, loop};
  }

  void walk_program(const std::set<const resolve::Unit*>& units_of_tools) {
    Walk walk(plan_, program_, discovery_.evaluator->catalogue());
    for (const std::string& name : open_methods_) walk.open_method(name);
    if (!start_program(walk, plan_, program_, agent_, imported_, units_of_tools) &&
        plan_.entry_function != "main")
      behaviour_.notes.push_back(plan_.entry->path + " has no entry function " +
                                 redact_secrets(plan_.entry_function));
    take(walk.found());
  }

  void take(const Walked& walked) {
    acts_.insert(walked.acts.begin(), walked.acts.end());
    implied_acts_.insert(walked.implied_acts.begin(), walked.implied_acts.end());
    steps_.merge(walked.steps);
    open_methods_.insert(walked.open_methods.begin(), walked.open_methods.end());
    cut_short_.insert(walked.cut_short.begin(), walked.cut_short.end());
    computed_imports_.insert(walked.computed_imports.begin(), walked.computed_imports.end());
    for (const resolve::Unit* unit : walked.units) reached_.emplace(unit->path, unit);
    for (const auto& [id, location] : walked.confirmed) {
      if (std::ranges::count(behaviour_.tools, id, &model::SeenTool::name) == 0)
        behaviour_.tools.push_back({.name = id, .location = location, .is_registered = false});
    }
  }

  void add_files() {
    for (const auto& [path, unit] : reached_) read_file_facts(*unit, terms_, behaviour_);
    for (const std::string_view macro : macros_of(program_, agent_)) {
      const auto user = std::ranges::find_if(reached_, [&](const auto& file) {
        return contains(*file.second->module.text, std::string(macro) + '!');
      });
      if (user != reached_.end())
        behaviour_.notes.push_back(user->second->path + " uses the macro " + redact_secrets(macro) +
                                   ", whose code was not followed");
    }
    std::vector<model::Skip> failed = imported_.failed;
    // Without imports of files, any file of the language may be needed.
    const model::Ecosystem ecosystem = plan_.entry->ecosystem;
    std::ranges::copy_if(program_.failed, std::back_inserter(failed), [&](const model::Skip& skip) {
      const std::optional<model::Language> language = model::language_of(skip.file);
      return traits_of(ecosystem).has_namespaces && language && ecosystem_of(*language) == ecosystem &&
             is_agent_file(agent_, skip.file);
    });
    for (const model::Skip& skip : failed) {
      behaviour_.unread.push_back(
          {.location = {.file = skip.file},
           .kind = GapKind::UnreadImport,
           .detail = "it could not be read (" + std::string(name_of(skip.reason)) + ")"});
    }
  }

  void add_gaps() {
    // The tools of a server that the agent uses are known only to that server.
    behaviour_.knows_all_tools =
        std::ranges::none_of(discovery_.inventory.mcp_servers, [&](const model::McpServer& server) {
          return server.role == model::ServerRole::Used && is_ours(server.location.file);
        });
    for (const model::Gap& gap : discovery_.gaps) {
      if (!is_ours(gap.location.file)) continue;
      if (gap.kind != GapKind::UnresolvedHandler) behaviour_.knows_all_tools = false;
      if (gap.kind == GapKind::UnresolvedHandler) behaviour_.notes.push_back(gap.detail);
    }
    for (const model::Location& place : computed_imports_)
      behaviour_.notes.push_back(place.file + ':' + std::to_string(place.line) +
                                 " loads a module by a computed name, which was not followed");
    if (cut_short_.empty()) return;
    const model::Location& first = *cut_short_.begin();
    behaviour_.notes.push_back("the step limit kept " + count_of(cut_short_.size(), "function") +
                               " from being followed in full, first at " + first.file + ':' +
                               std::to_string(first.line));
  }

  void add_acts() {
    acts_.insert(behaviour_.acts.begin(), behaviour_.acts.end());
    std::set<Act::Kind> kinds;
    for (const Act& act : acts_) kinds.insert(act.kind);
    for (const Act& act : implied_acts_) {
      if (kinds.insert(act.kind).second) acts_.insert(act);
    }
    behaviour_.acts = steps_.joined(without_vague_twins(acts_));
    for (Act& act : behaviour_.acts) act.call = redact_secrets(act.call);
  }

  const resolve::Program& program_;
  const discover::Discovery& discovery_;
  const model::AgentCode& agent_;
  SurveyTerms terms_;
  WalkPlan plan_;
  Imported imported_;

  std::map<std::string_view, const resolve::Unit*> reached_;
  std::set<Act> acts_;
  std::set<Act> implied_acts_;
  Steps steps_;
  std::set<std::string> open_methods_;
  std::set<model::Location> cut_short_;
  std::set<model::Location> computed_imports_;
  model::Behaviour behaviour_;
};

}  // namespace

Result<model::Behaviour> survey(const collect::SourceTree& tree, const resolve::Program& program,
                                const discover::Discovery& discovery, const model::AgentCode& agent,
                                unsigned jobs) {
  const Result<const resolve::Unit*> entry = entry_unit(tree, program, agent.entry_point);
  if (!entry) return tl::unexpected(entry.error());
  return Survey(tree, program, discovery, agent, **entry).run(jobs);
}

}  // namespace agentscan::analyze
