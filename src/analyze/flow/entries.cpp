#include "entries.hpp"

#include "agentscan/eval/schema.hpp"
#include "agentscan/eval/select.hpp"

namespace agentscan::analyze {

namespace {

class SinkSearch {
 public:
  SinkSearch(const resolve::Program& program, const rules::Catalogue& catalogue)
      : program_(program), catalogue_(catalogue) {}

  bool reaches_sink(const resolve::Unit& unit, ir::FunctionId function, int calls_left) {
    const auto [entry, is_new] = known_.try_emplace({&unit, function, calls_left}, false);
    if (!is_new) return entry->second;
    const auto leads_there = [&](Symbol name) {
      return is_sink(unit, name) || (calls_left > 0 && callee_reaches_sink(unit, name, calls_left - 1));
    };
    return entry->second = std::ranges::any_of(unit.mentions[function].called, leads_there);
  }

 private:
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
        lower.starts_with("exec") || lower.starts_with("query") || lower == "command" ||
        lower == "commandcontext" ||
        (traits_of(unit.ecosystem).has_namespaces && (lower == "start" || lower == "arg"));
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
          by_name_.emplace(unit->module.functions[id].name, std::pair(unit.get(), id));
      }
    }
    const auto [first, last] = by_name_.equal_range(name);
    return std::any_of(first, last, [&](const auto& entry) {
      const auto [unit, id] = entry.second;
      const bool is_visible =
          unit == &caller || traits_of(caller.ecosystem).has_namespaces ||
          std::ranges::count(caller.imports, unit->path, &resolve::ImportTarget::path) > 0;
      return is_visible && reaches_sink(*unit, id, calls_left);
    });
  }

  const resolve::Program& program_;
  const rules::Catalogue& catalogue_;
  std::map<std::tuple<const resolve::Unit*, ir::FunctionId, int>, bool> known_;
  std::map<std::pair<const resolve::Unit*, std::string_view>, bool> sinks_;
  std::unordered_multimap<Symbol, std::pair<const resolve::Unit*, ir::FunctionId>> by_name_;
};

constexpr auto kRouteAttributes = std::to_array<std::string_view>(
    {"HttpGetAttribute", "HttpPostAttribute", "HttpPutAttribute", "GetMapping", "PostMapping", "PutMapping"});
constexpr auto kRequestAttributes =
    std::to_array<std::string_view>({"[FromBody", "[FromQuery", "[FromForm", "[FromRoute", "[FromHeader",
                                     "@RequestBody", "@RequestParam", "@RequestHeader", "@PathVariable"});

/// It has a decorator or attribute such as `@app.post("/chat")`.
bool is_route(const ir::Module& module, const ir::Function& function) {
  const auto names_path = [&](ir::NodeId id) {
    const auto parts = children(module, module.nodes[id]);
    return module.nodes[id].kind == ir::Kind::Call && parts.size() > 1 &&
           module.nodes[parts[1]].kind == ir::Kind::Text &&
           module.nodes[parts[1]].text.view().starts_with('/');
  };
  const auto names_method = [&](ir::NodeId id) {
    const auto parts = children(module, module.nodes[id]);
    const std::string_view name = parts.empty() ? "" : module.nodes[parts[0]].text.view();
    return std::ranges::count(kRouteAttributes, name) > 0;
  };
  return std::ranges::any_of(function.decorators, names_path) ||
         std::ranges::any_of(function.annotations, names_path) ||
         std::ranges::any_of(function.annotations, names_method);
}

/// Whether a parameter is bound to the request, if an attribute of it says so. The IR has none of these, so
/// they are read from the text in front of its name.
std::optional<bool> is_marked_as_request(const ir::Module& module, std::uint32_t from, std::uint32_t to) {
  const std::string_view written = std::string_view(*module.text).substr(from, to - std::min(from, to));
  const auto is_written = [&](std::string_view attribute) { return contains(written, attribute); };
  if (std::ranges::any_of(kRequestAttributes, is_written)) return true;
  return is_written("[From") ? std::optional(false) : std::nullopt;
}

/// Runs a graph's nodes twice, in any order, with one state that takes what each returns.
void call_graph(eval::Evaluator& evaluator, const std::vector<eval::Value>& nodes) {
  eval::Object* fields = evaluator.new_object(eval::Object::Kind::Map);
  fields->keyed = evaluator.ecosystem() == model::Ecosystem::Python;
  fields->spread = eval::unknown();
  const eval::Value state = evaluator.heap().of(fields);
  const std::array arguments{eval::Argument{.value = state}, eval::unknown_arguments().front()};
  const auto update = [&](const eval::Object& changes) {
    for (const eval::Member& change : std::vector(changes.members)) {
      const eval::Value earlier = evaluator.field(state, change.name).value_or(eval::Value{});
      evaluator.set_member(state, change.name, evaluator.heap().join(earlier, change.value));
    }
  };
  for (std::size_t turn = 0; turn < 2 * nodes.size(); ++turn) {
    eval::Value result = evaluator.call_maybe(nodes[turn % nodes.size()], arguments);
    // A `Command` holds its changes.
    if (has(result, eval::Atom::Kind::Library))
      result = evaluator.heap().join(result, setting_of(evaluator, result, "update").value_or(eval::Value{}));
    for (const eval::Atom& atom : result.atoms) {
      if (is_object(atom, eval::Object::Kind::Map) || is_object(atom, eval::Object::Kind::Instance))
        update(evaluator.heap().read(atom.object));
    }
  }
}

}  // namespace

std::vector<discover::Entry> promising_entries(const resolve::Program& program,
                                               const rules::Catalogue& catalogue,
                                               const std::vector<discover::Entry>& entries) {
  constexpr int kMostCalls = 3;
  SinkSearch search(program, catalogue);
  std::vector<discover::Entry> kept;
  std::ranges::copy_if(entries, std::back_inserter(kept), [&](const discover::Entry& entry) {
    const auto runs_text = [&](eval::Value node) {
      return std::ranges::any_of(node.atoms, [&](const eval::Atom& atom) {
        const eval::Closure* shown = atom.closure != nullptr ? &signature_of(*atom.closure) : nullptr;
        return shown != nullptr && search.reaches_sink(*shown->unit, shown->function, kMostCalls);
      });
    };
    return entry.builds_instructions || std::ranges::any_of(entry.nodes, runs_text) ||
           search.reaches_sink(*entry.function.unit, entry.function.function, kMostCalls);
  });
  return kept;
}

void call_entry(eval::Evaluator& evaluator, const discover::Entry& entry) {
  if (!entry.nodes.empty()) {
    call_graph(evaluator, entry.nodes);
    return;
  }
  const eval::Closure& closure = entry.function;
  const ir::Module& module = closure.unit->module;
  const ir::Function& function = declaration_of(closure);
  const bool has_receiver =
      module.receiver_is_first_parameter && !is_nothing(closure.receiver) && !function.parameters.empty();
  // Where functions are exported under the names of HTTP methods, or take a request and a response.
  const bool takes_request = function.name == "POST" || function.name == "GET" ||
                             (function.parameters.size() > 1 && function.parameters[0].name == "req" &&
                              function.parameters[1].name == "res");
  std::vector<eval::Argument> arguments;
  std::uint32_t read_to = function.name_span.begin;
  for (const ir::Parameter& parameter : std::span(function.parameters).subspan(has_receiver ? 1 : 0)) {
    const bool is_filled_in =
        parameter.fallback != ir::kNone && module.nodes[parameter.fallback].kind == ir::Kind::Call;
    const eval::Site site{
        .unit = closure.unit,
        .function = closure.function,
        .span = parameter.target == ir::kNone ? function.name_span : module.nodes[parameter.target].span};
    const bool is_outside =
        is_marked_as_request(module, std::exchange(read_to, site.span.end), site.span.begin)
            .value_or(takes_request ? arguments.empty() : is_route(module, function) && !is_filled_in);
    arguments.push_back(
        {.value = is_outside
                      ? evaluator.input(parameter.name, schema_of_parameter(evaluator, closure, parameter),
                                        site, model::SourceKind::OutsideInput)
                      : eval::unknown()});
  }
  evaluator.call_maybe(evaluator.heap().of(closure), arguments);
}

}  // namespace agentscan::analyze
