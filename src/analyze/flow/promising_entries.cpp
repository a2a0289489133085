// Which entries are worth following, judged by the names that they call.

#include "entries.hpp"

namespace agentscan::analyze {
namespace {

class SinkSearch {
 public:
  SinkSearch(const resolve::Program& program, const eval::Evaluator& evaluator)
      : program_(program), catalogue_(evaluator.catalogue()), terms_(evaluator.terms()) {}

  bool reaches_sink(const resolve::Unit& unit, ir::FunctionId function, int calls_left) {
    const auto [entry, is_new] = known_.try_emplace({&unit, function, calls_left}, false);
    if (!is_new) return entry->second;
    const auto leads_there = [&](Symbol name) {
      return is_sink(unit, name) || (calls_left > 0 && callee_reaches_sink(unit, name, calls_left - 1));
    };
    return entry->second = std::ranges::any_of(unit.mentions[function].called, leads_there);
  }

 private:
  struct Function {
    const resolve::Unit* unit = nullptr;
    ir::FunctionId id = 0;
  };

  static bool runs_text(const rules::ApiRow* row) {
    return row != nullptr && (row->process || std::ranges::any_of(row->sinks, [](const rules::SinkRow& sink) {
                                return sink.kind != model::SinkKind::Path &&
                                       sink.kind != model::SinkKind::Url;
                              }));
  }

  bool is_sink(const resolve::Unit& unit, Symbol name) {
    const auto [entry, is_new] = sinks_.try_emplace({&unit, name.view()}, false);
    if (!is_new) return entry->second;
    const std::string lower = to_lower(name.view());
    const bool is_typical =
        terms_.has(rules::CodeTerm::RunningCalls, lower) ||
        (traits_of(unit.ecosystem).has_namespaces && terms_.has(rules::CodeTerm::ProcessBuilderCalls, lower));
    return entry->second =
               is_typical || runs_text(catalogue_.call(unit.ecosystem, name.view())) ||
               runs_text(catalogue_.method(unit.ecosystem, name.view())) ||
               std::ranges::any_of(unit.imports, [&](const resolve::ImportTarget& import) {
                 return import.kind == resolve::ImportTarget::Kind::Library &&
                        runs_text(catalogue_.call(unit.ecosystem, import.path + '.' + name.str()));
               });
  }

  bool callee_reaches_sink(const resolve::Unit& caller, Symbol name, int calls_left) {
    if (by_name_.empty()) {
      for (const auto& unit : program_.units) {
        for (ir::FunctionId id = 1; id < unit->module.functions.size(); ++id)
          by_name_[unit->module.functions[id].name].push_back({.unit = unit.get(), .id = id});
      }
    }
    const auto namesakes = by_name_.find(name);
    if (namesakes == by_name_.end()) return false;
    const auto leads_there = [&](const Function& one) { return reaches_sink(*one.unit, one.id, calls_left); };
    if (traits_of(caller.ecosystem).has_namespaces)
      return std::ranges::any_of(namesakes->second, leads_there);
    const auto leads_there_in = [&](std::string_view path) {
      const auto path_of = [](const Function& one) -> std::string_view { return one.unit->path; };
      return std::ranges::any_of(std::ranges::equal_range(namesakes->second, path, {}, path_of), leads_there);
    };
    return leads_there_in(caller.path) ||
           std::ranges::any_of(caller.imports, leads_there_in, &resolve::ImportTarget::path);
  }

  const resolve::Program& program_;
  const rules::Catalogue& catalogue_;
  const rules::CodeTerms& terms_;
  std::map<std::tuple<const resolve::Unit*, ir::FunctionId, int>, bool> known_;
  std::map<std::pair<const resolve::Unit*, std::string_view>, bool> sinks_;
  /// Each list is in order of path.
  std::unordered_map<Symbol, std::vector<Function>> by_name_;
};

}  // namespace

std::vector<discover::Entry> promising_entries(const resolve::Program& program,
                                               const discover::Discovery& discovery) {
  constexpr int kMostCalls = 3;
  SinkSearch search(program, *discovery.evaluator);
  std::vector<discover::Entry> kept;
  std::ranges::copy_if(discovery.entries, std::back_inserter(kept), [&](const discover::Entry& entry) {
    const auto runs_text = [&](eval::Value node) {
      return std::ranges::any_of(node.atoms, [&](const eval::Atom& atom) {
        const eval::Closure* shown = atom.closure() != nullptr ? &signature_of(*atom.closure()) : nullptr;
        return shown != nullptr && search.reaches_sink(*shown->unit, shown->function, kMostCalls);
      });
    };
    return entry.builds_instructions || std::ranges::any_of(entry.nodes, runs_text) ||
           search.reaches_sink(*entry.function.unit, entry.function.function, kMostCalls);
  });
  return kept;
}

}  // namespace agentscan::analyze
