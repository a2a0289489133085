#include "entries.hpp"

#include "agentscan/eval/schema.hpp"
#include "agentscan/eval/select.hpp"

namespace agentscan::analyze {

namespace {

/// It has a decorator or attribute such as `@app.post("/chat")`.
bool is_route(const rules::CodeTerms& terms, const ir::Module& module, const ir::Function& function) {
  const auto names_path = [&](ir::NodeId id) {
    const auto parts = children(module, module.nodes[id]);
    return module.nodes[id].kind == ir::Kind::Call && parts.size() > 1 &&
           module.nodes[parts[1]].kind == ir::Kind::Text && text_of(module, parts[1]).view().starts_with('/');
  };
  const auto names_method = [&](ir::NodeId id) {
    const auto parts = children(module, module.nodes[id]);
    const std::string_view name = parts.empty() ? "" : text_of(module, parts[0]).view();
    return terms.has(rules::CodeTerm::RouteAttributes, name);
  };
  return std::ranges::any_of(function.decorators, names_path) ||
         std::ranges::any_of(function.annotations, names_path) ||
         std::ranges::any_of(function.annotations, names_method);
}

/// Whether a parameter is bound to the request, if an attribute of it says so. The IR has none of these, so
/// they are read from the text in front of its name.
std::optional<bool> is_marked_as_request(const rules::CodeTerms& terms, const ir::Module& module,
                                         std::uint32_t from, std::uint32_t to) {
  const std::string_view written = std::string_view(*module.text).substr(from, to - std::min(from, to));
  if (terms.occurs_in(rules::CodeTerm::RequestBindings, written)) return true;
  return terms.occurs_in(rules::CodeTerm::OtherBindings, written) ? std::optional(false) : std::nullopt;
}

/// Runs a graph's nodes twice, in any order, with one state that takes what each returns.
void call_graph(eval::Evaluator& evaluator, const std::vector<eval::Value>& nodes) {
  eval::Object* fields = evaluator.new_object(eval::Object::Kind::Map);
  fields->keyed = evaluator.semantics().graph_state_is_keyed;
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
    for (const std::string_view setting : evaluator.terms().all(rules::CodeTerm::StateUpdates)) {
      if (has(result, eval::Atom::Kind::Library))
        result =
            evaluator.heap().join(result, setting_of(evaluator, result, setting).value_or(eval::Value{}));
    }
    for (const eval::Atom& atom : result.atoms) {
      if (is_object(atom, eval::Object::Kind::Map) || is_object(atom, eval::Object::Kind::Instance))
        update(evaluator.heap().read(atom.object()));
    }
  }
}

}  // namespace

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
  const bool takes_request = evaluator.terms().has(rules::CodeTerm::RouteFunctions, function.name.view()) ||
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
        is_marked_as_request(evaluator.terms(), module, std::exchange(read_to, site.span.end),
                             site.span.begin)
            .value_or(takes_request ? arguments.empty()
                                    : is_route(evaluator.terms(), module, function) && !is_filled_in);
    arguments.push_back(
        {.value = is_outside
                      ? evaluator.input(parameter.name, schema_of_parameter(evaluator, closure, parameter),
                                        site, model::SourceKind::OutsideInput)
                      : eval::unknown()});
  }
  evaluator.call_maybe(evaluator.heap().of(closure), arguments);
}

}  // namespace agentscan::analyze
