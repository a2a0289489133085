#include "handler.hpp"

#include <array>
#include <ranges>

#include "agentscan/base/redact.hpp"
#include "sighting_reader.hpp"

namespace agentscan::discover {
namespace {

using eval::Argument;
using eval::Value;

bool names_injected(const ir::Module& module, ir::NodeId id, const rules::Sdk& sdk, std::string_view name) {
  if (id != ir::kNone) name = module.nodes[id].kind == ir::Kind::Text ? "" : text_of(module, id).view();
  const bool is_listed = std::ranges::any_of(sdk.injected, [&](std::string_view pattern) {
    if (pattern.starts_with('*')) return name.ends_with(pattern.substr(1));
    return pattern.ends_with('*') ? name.starts_with(pattern.substr(0, pattern.size() - 1)) : name == pattern;
  });
  return is_listed || (id != ir::kNone &&
                       std::ranges::any_of(ir::children(module, module.nodes[id]), [&](ir::NodeId part) {
                         return names_injected(module, part, sdk, "");
                       }));
}

bool is_injected(eval::Evaluator& evaluator, const eval::Closure& function, const ir::Parameter& parameter,
                 const rules::Sdk& sdk) {
  const ir::Module& module = function.unit->module;
  if (names_injected(module, parameter.type, sdk, parameter.name.view()) ||
      names_injected(module, parameter.fallback, sdk, ""))
    return true;
  // The annotation may be an alias.
  return parameter.type != ir::kNone &&
         std::ranges::any_of(
             evaluator.evaluate_in(function.frame, parameter.type).atoms, [&](const eval::Atom& type) {
               // Input cannot be decoded into an interface, so it is a service.
               if (is_object(type, eval::Object::Kind::Class))
                 return type.object()->declaration->kind == ir::ClassKind::Interface &&
                        !type.object()->declaration->methods.empty();
               return type.kind == eval::Atom::Kind::Library &&
                      names_injected(module, ir::kNone, sdk, eval::last_step(type.text.view()));
             });
}

/// A function in a class's body may be used as a plain one.
bool expects_receiver(const eval::Closure& method) {
  const ir::Function& function = declaration_of(method);
  const Symbol first = function.parameters.empty() ? Symbol() : function.parameters.front().name;
  return method.owner != nullptr && function.role != ir::Role::Static && (first == "self" || first == "cls");
}

/// The parameters of the function that a handler shows, without its receiver and what was bound to it.
std::vector<const ir::Parameter*> open_parameters(Value function) {
  const eval::Closure* closure = closure_of(function);
  if (closure == nullptr) return {};
  const eval::Closure& shown = signature_of(*closure);
  const bool has_receiver =
      !is_nothing(closure->receiver) || !is_nothing(shown.receiver) || expects_receiver(shown);
  const eval::Arguments bound = function.atoms.front().kind == eval::Atom::Kind::Bound
                                    ? function.atoms.front().call()->arguments
                                    : eval::Arguments();
  auto taken = std::ranges::count(bound, Argument::Kind::Positional, &Argument::kind) +
               (has_receiver && shown.unit->module.receiver_is_first_parameter ? 1 : 0);
  std::vector<const ir::Parameter*> open;
  for (const ir::Parameter& parameter : declaration_of(shown).parameters) {
    if (taken-- <= 0 &&
        (parameter.name.empty() || std::ranges::count(bound, parameter.name, &Argument::name) == 0))
      open.push_back(&parameter);
  }
  return open;
}

const ir::Parameter* wrapped_parameter(const Handler& handler, Value function) {
  const std::string& wrapper = handler.construct.row->input_wrapper;
  for (const ir::Parameter* parameter :
       wrapper.empty() ? std::vector<const ir::Parameter*>() : open_parameters(function)) {
    if (names_injected(signature_of(*closure_of(function)).unit->module, parameter->type,
                       {.injected = {wrapper}}, ""))
      return parameter;
  }
  return nullptr;
}

class ArgumentBuilder {
 public:
  ArgumentBuilder(eval::Evaluator& evaluator, const Handler& handler, Value function)
      : evaluator_(evaluator),
        handler_(handler),
        closure_(*closure_of(function)),
        shown_(signature_of(closure_)),
        parameters_(open_parameters(function)),
        wrapped_(wrapped_parameter(handler, function)),
        input_position_(find_input_position()) {}

  std::vector<Argument> build() {
    std::vector<Argument> arguments;
    // A method that was registered in its class's body has no receiver yet.
    if (expects_receiver(shown_) && is_nothing(closure_.receiver) && is_nothing(shown_.receiver) &&
        shown_.unit->module.receiver_is_first_parameter) {
      arguments.push_back({.value = evaluator_.sample_instance(shown_.owner)});
    }
    if (handler_.picks_by_name) {
      for (const ir::Parameter* parameter : parameters_)
        arguments.push_back({.value = for_dispatch(*parameter)});
      return arguments;
    }
    const std::vector<rules::Passed>& passes = handler_.construct.row->passes;
    for (std::size_t position = 0; position < passes.size(); ++position)
      arguments.push_back({.value = passed(passes[position], position)});
    if (shows_signature(handler_) || lists_fields()) {
      for (const ir::Parameter* parameter : parameters_ | std::views::drop(passes.size()))
        arguments.push_back(by_name(*parameter));
      return arguments;
    }
    for (std::size_t position = 0; passes.empty() && position <= input_position_; ++position) {
      arguments.push_back(
          {.value = position == input_position_ ? whole_input_or_carrier(position) : eval::unknown()});
    }
    arguments.push_back(eval::unknown_arguments().front());
    return arguments;
  }

 private:
  [[nodiscard]] eval::Site site_of(const ir::Parameter* parameter) const {
    const bool is_written = parameter != nullptr && parameter->target != ir::kNone;
    return {.unit = shown_.unit,
            .function = shown_.function,
            .span = is_written ? shown_.unit->module.nodes[parameter->target].span
                               : declaration_of(shown_).name_span};
  }

  /// A function that is run by its name may take the tool's arguments one by one, in any language.
  [[nodiscard]] bool lists_fields() const {
    return handler_.construct.row->by_name && handler_.construct.row->passes.empty() &&
           !parameters_.empty() && find_property(handler_.schema, parameters_.front()->name) != nullptr;
  }

  Value for_dispatch(const ir::Parameter& parameter) {
    const std::string name = to_lower(parameter.name.view());
    if (name.ends_with("name") || name == "tool" || name == "function" || name == "action")
      return handler_.tool_name;
    if (std::ranges::any_of(
            evaluator_.terms().all(rules::CodeTerm::InputParameters),
            [&](std::string_view word) { return name.ends_with(word) || name.starts_with(word); }) &&
        !contains(name, "user"))
      return evaluator_.input({}, handler_.schema, site_of(&parameter));
    const bool is_reply =
        name.empty() ||
        std::ranges::any_of(std::array{"call", "block", "use", "response", "message", "content", "item"},
                            [&](std::string_view word) { return contains(name, word); });
    if (is_reply && !contains(name, "user")) return reply_calling(evaluator_, handler_, site_of(&parameter));
    const bool follows_name = parameters_.size() == 2 && &parameter == parameters_[1] &&
                              to_lower(parameters_[0]->name.view()).ends_with("name");
    return follows_name ? evaluator_.input({}, handler_.schema, site_of(&parameter)) : eval::unknown();
  }

  /// As in `call(params, files, **kwargs)`, where the rest comes from the framework and not from the model.
  [[nodiscard]] bool takes_all_in_first() const {
    if (!handler_.construct.row->shape || parameters_.empty()) return false;
    const ir::Parameter& first = *parameters_.front();
    return first.kind != ir::ParameterKind::NamedRest && first.kind != ir::ParameterKind::Rest &&
           first.fallback == ir::kNone && find_property(handler_.schema, first.name) == nullptr &&
           (first.name == "params" || first.name == "parameters" || first.name == "arguments");
  }

  [[nodiscard]] bool is_named_as_input(const ir::Parameter& parameter) const {
    const std::string_view name = parameter.name.view();
    return evaluator_.terms().has(rules::CodeTerm::InputParameters, name.substr(name.rfind('_') + 1));
  }

  /// Where no SDK fixes the convention, the parameter's name is the best evidence.
  [[nodiscard]] std::size_t find_input_position() const {
    const auto found = std::ranges::find_if(
        parameters_, [&](const ir::Parameter* parameter) { return is_named_as_input(*parameter); });
    if (found != parameters_.end()) return static_cast<std::size_t>(found - parameters_.begin());
    const bool skips_first = parameters_.size() > 1 &&
                             is_injected(evaluator_, shown_, *parameters_.front(), *handler_.construct.sdk);
    return skips_first ? 1 : 0;
  }

  /// As in `execute(engine: &Engine, args: Value)`: an object of the project's, beside the arguments.
  bool is_context(const ir::Parameter& parameter) {
    const ir::Parameter* input = parameters_[input_position_];
    return handler_.construct.row->shape && &parameter != input && is_named_as_input(*input) &&
           schema_of_parameter(evaluator_, shown_, parameter)->model != nullptr;
  }

  /// A struct that embeds services and has none of the tool's fields only carries the arguments.
  Value whole_input_or_carrier(std::size_t position) {
    const Value input = whole_input(position);
    if (position >= parameters_.size() || !traits_of(shown_.unit->ecosystem).is_structural) return input;
    const eval::Schema* declared = schema_of_parameter(evaluator_, shown_, *parameters_[position]);
    if (declared->model == nullptr || declared->model->items.empty() || declared == handler_.schema)
      return input;
    const auto holding = [&](std::initializer_list<std::string_view> names) {
      eval::Object* map = evaluator_.new_object(eval::Object::Kind::Map);
      map->spread = eval::unknown();
      for (const std::string_view name : names)
        map->members.push_back({.name = Symbol(name), .value = input});
      return map;
    };
    eval::Object* carrier = holding({"Arguments", "Args", "Input"});
    carrier->members.push_back(
        {.name = Symbol("Params"), .value = evaluator_.heap().of(holding({"Arguments"}))});
    return evaluator_.heap().of(carrier);
  }

  Value whole_input(std::size_t position) {
    return evaluator_.input({}, handler_.schema,
                            site_of(position < parameters_.size() ? parameters_[position] : nullptr));
  }

  Value passed(const rules::Passed& what, std::size_t position) {
    switch (what.what) {
      case rules::Passed::What::Input: return whole_input(position);
      case rules::Passed::What::ToolName: return handler_.tool_name;
      case rules::Passed::What::Other: return eval::unknown();
      case rules::Passed::What::Map: break;
    }
    eval::Object* map = evaluator_.new_object(eval::Object::Kind::Map);
    map->spread = eval::unknown();
    for (const rules::Passed& field : what.fields)
      map->members.push_back({.name = Symbol(field.key), .value = passed(field, position)});
    return evaluator_.heap().of(map);
  }

  Argument by_name(const ir::Parameter& parameter) {
    const eval::Site site = site_of(&parameter);
    const eval::Schema* schema = handler_.schema;
    if (wrapped_ != nullptr) {
      if (&parameter != wrapped_) return {.value = eval::unknown()};
      eval::Object* wrapper = evaluator_.new_object(eval::Object::Kind::Map);
      wrapper->members.push_back({.name = Symbol("0"), .value = evaluator_.input({}, schema, site)});
      return {.value = evaluator_.heap().of(wrapper)};
    }
    if (parameter.kind == ir::ParameterKind::NamedRest)
      return {.value = takes_all_in_first() ? eval::unknown() : evaluator_.input({}, schema, site),
              .kind = Argument::Kind::MoreNamed};
    if (parameter.kind == ir::ParameterKind::Rest) {
      std::vector<eval::Item> items;
      if (traits_of(shown_.unit->ecosystem).has_overloads)
        items.push_back({.value = evaluator_.input(parameter.name, nullptr, site), .repeated = true});
      return {.value = evaluator_.new_list(std::move(items)), .kind = Argument::Kind::MorePositional};
    }
    Argument argument{.value = eval::unknown(), .kind = Argument::Kind::Named, .name = parameter.name};
    const eval::Schema* listed = find_property(schema, parameter.name);
    if (listed == nullptr &&
        (is_injected(evaluator_, shown_, parameter, *handler_.construct.sdk) || is_context(parameter)))
      return argument;
    if (listed == nullptr && takes_all_in_first() && &parameter != parameters_.front()) return argument;
    const bool is_described = schema != nullptr && (!schema->properties.empty() ||
                                                    (handler_.construct.row->shape && input_position_ > 0));
    if (listed != nullptr || !is_described) {
      const bool is_known = listed != nullptr && listed->type != eval::Schema::Type::Unresolved;
      argument.value = evaluator_.input(
          parameter.name, is_known ? listed : schema_of_parameter(evaluator_, shown_, parameter), site);
    } else if (&parameter == parameters_[input_position_]) {
      argument.value = evaluator_.input({}, schema, site);
    }
    return argument;
  }

  eval::Evaluator& evaluator_;
  const Handler& handler_;
  const eval::Closure& closure_;
  const eval::Closure& shown_;
  std::vector<const ir::Parameter*> parameters_;
  const ir::Parameter* wrapped_;
  std::size_t input_position_;
};

/// Where a class's fields are the arguments, its own method reads them from its receiver.
bool run_as_method_of_input(eval::Evaluator& evaluator, const Handler& handler, const eval::Atom& function) {
  if (!picks_self(handler.construct.row->schema) || handler.schema == nullptr ||
      handler.schema->model == nullptr || function.kind != eval::Atom::Kind::Function ||
      std::ranges::count(lineage(handler.schema->model), function.closure()->owner) == 0 ||
      declaration_of(*function.closure()).role == ir::Role::Static)
    return false;
  eval::Closure method = *function.closure();
  const eval::Site site{
      .unit = method.unit, .function = method.function, .span = declaration_of(method).name_span};
  method.receiver = evaluator.heap().filter_atoms(
      evaluator.input({}, handler.schema, site),
      [](const eval::Atom& atom) { return atom.kind != eval::Atom::Kind::Null; });
  evaluator.call_maybe(evaluator.heap().of(method), eval::unknown_arguments());
  return true;
}

}  // namespace

bool shows_signature(const Handler& handler) {
  const auto is_other = [](const rules::Passed& passed) { return passed.what == rules::Passed::What::Other; };
  return std::ranges::all_of(handler.construct.row->passes, is_other) &&
         !eval::semantics_of(handler.unit->ecosystem).handlers_take_one_input;
}

const eval::Schema* declared_schema(eval::Evaluator& evaluator, const Handler& handler) {
  const eval::Closure* closure = closure_of(handler.function);
  if (closure == nullptr || !traits_of(closure->unit->ecosystem).has_namespaces ||
      picks_self(handler.construct.row->schema))
    return nullptr;
  const ir::Parameter* parameter = wrapped_parameter(handler, handler.function);
  const std::vector<rules::Passed>& passes = handler.construct.row->passes;
  const std::vector<const ir::Parameter*> open = open_parameters(handler.function);
  const auto position = static_cast<std::size_t>(
      std::ranges::find(passes, rules::Passed::What::Input, &rules::Passed::what) - passes.begin());
  if (position < std::min(passes.size(), open.size())) parameter = open[position];
  const eval::Schema* schema =
      parameter != nullptr ? schema_of_parameter(evaluator, signature_of(*closure), *parameter) : nullptr;
  return schema != nullptr && schema->model != nullptr ? schema : nullptr;
}

Value reply_calling(eval::Evaluator& evaluator, const Handler& handler, const eval::Site& site) {
  // Each SDK nests its tool calls differently, so every other member and item is the reply again.
  eval::Object* record = evaluator.new_object(eval::Object::Kind::Map);
  const Value reply = evaluator.heap().of(record);
  record->is_reply = true;
  record->others = reply;
  const Value input = evaluator.input({}, handler.schema, site);
  for (const std::string_view name : evaluator.terms().all(rules::CodeTerm::ReplyNameMembers))
    record->members.push_back({.name = Symbol(name), .value = handler.tool_name});
  for (const std::string_view name : evaluator.terms().all(rules::CodeTerm::ReplyInputMembers))
    record->members.push_back({.name = Symbol(name), .value = input});
  return reply;
}

std::vector<model::Parameter> parameters_of(eval::Evaluator& evaluator, const Handler& handler) {
  std::vector<model::Parameter> parameters;
  const auto add = [&](Symbol name, const eval::Schema* schema) {
    parameters.push_back({.name = redact_secrets(name.view()),
                          .type = std::string(name_of(schema->type)),
                          .description = redact_secrets(schema->description.view())});
  };
  if (handler.schema != nullptr) {
    for (const eval::Property& property : handler.schema->properties)
      add(property.wire_name.empty() ? property.name : property.wire_name, property.schema);
    return parameters;
  }
  const eval::Closure* closure = closure_of(handler.function);
  if (closure == nullptr || !shows_signature(handler) ||
      wrapped_parameter(handler, handler.function) != nullptr)
    return parameters;
  const eval::Closure& shown = signature_of(*closure);
  const std::vector<const ir::Parameter*> open = open_parameters(handler.function);
  for (const ir::Parameter* parameter : open | std::views::drop(handler.construct.row->passes.size())) {
    if (!is_injected(evaluator, shown, *parameter, *handler.construct.sdk))
      add(parameter->name, schema_of_parameter(evaluator, shown, *parameter));
  }
  return parameters;
}

void call_handler(eval::Evaluator& evaluator, const Handler& handler) {
  for (const eval::Atom& atom : handler.function.atoms) {
    Value function{.atoms = {&atom, 1}};
    if (atom.kind == eval::Atom::Kind::Library) {
      const std::array input{Argument{.value = evaluator.input({}, nullptr, evaluator.site(handler.given_at)),
                                      .span = handler.given_at}};
      evaluator.call_maybe(function, input, handler.given_at);
    }
    if (closure_of(function) == nullptr || run_as_method_of_input(evaluator, handler, atom)) continue;
    if (atom.closure() != nullptr && atom.closure()->owner != nullptr &&
        is_nothing(atom.closure()->receiver) && declaration_of(*atom.closure()).receiver != ir::kNone &&
        declaration_of(*atom.closure()).role != ir::Role::Static) {
      eval::Closure method = *atom.closure();
      method.receiver = evaluator.sample_instance(method.owner);
      function = evaluator.heap().of(method);
    }
    // What was found by its place may only make the handler.
    if (handler.construct.row->by_name &&
        open_parameters(function).size() < handler.construct.row->passes.size()) {
      const Value made = evaluator.call_maybe(function, eval::unknown_arguments());
      if (closure_of(made) != nullptr) function = made;
    }
    const Value result =
        evaluator.call_maybe(function, ArgumentBuilder(evaluator, handler, function).build());
    if (!handler.construct.row->shape || !has(result, eval::Object::Kind::Instance)) continue;
    // Some tool classes only build an object for the call, which is then run in its turn.
    eval::Object* built = std::ranges::find_if(result.atoms, [](const eval::Atom& one) {
                            return is_object(one, eval::Object::Kind::Instance);
                          })->object();
    for (const rules::Selector& selector : handler.construct.row->handler) {
      const std::optional<Value> method = evaluator.field(evaluator.heap().of(built), Symbol(selector.name));
      if (method && is_callable(*method)) evaluator.call_maybe(*method, eval::unknown_arguments());
    }
  }
}

}  // namespace agentscan::discover
