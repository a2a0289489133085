#include <ranges>

#include "agentscan/base/text.hpp"
#include "agentscan/eval/schema.hpp"
#include "operations/operations.hpp"
#include "scopes.hpp"

namespace agentscan::eval {
namespace {

/// The library path under which rows describe the methods of a regular expression.
constexpr Symbol kRegexPath("regex()");

/// The field for which a compiler or a library generates this getter or setter.
const ir::Field* accessed_field(const ir::Class& type, Symbol method, std::size_t argument_count) {
  const std::string lower = to_lower(method.view());
  const bool has_verb = argument_count < 2 && lower.starts_with(argument_count == 0 ? "get" : "set");
  const auto found = std::ranges::find_if(type.fields, [&](const ir::Field& field) {
    return (argument_count == 0 && field.name == method) ||
           (has_verb && lower.substr(3) == to_lower(field.name.view()));
  });
  return found == type.fields.end() ? nullptr : &*found;
}

/// Whether some of the functions or instances that a value may be were dropped. Its null may be gone since.
bool has_lost_callees(Value value) {
  return value.atoms.size() + 1 >= kMaxAtoms && has(value, Atom::Kind::Unknown) &&
         (is_callable(value) || has(value, Object::Kind::Instance) || has(value, Object::Kind::Class));
}

/// Whether input that is declared as a string is given to a parameter of another class.
bool gets_string_for_class(const rules::CodeTerms& terms, const Closure& function, Arguments arguments) {
  const ir::Module& module = function.unit->module;
  const std::vector<ir::Parameter>& parameters = declaration_of(function).parameters;
  const auto is_string = [](const Taint& taint) {
    return taint.raw && taint.schema != nullptr && taint.schema->type == Schema::Type::String;
  };
  for (std::size_t at = 0; at < std::min(parameters.size(), arguments.size()); ++at) {
    const Value value = arguments[at].value;
    if (arguments[at].kind != Argument::Kind::Positional || parameters[at].type == ir::kNone ||
        value.taints.empty() || has(value, Atom::Kind::Object) ||
        !std::ranges::all_of(value.taints, is_string))
      continue;
    const Span span = module.nodes[parameters[at].type].span;
    const std::string_view type = std::string_view(*module.text).substr(span.begin, span.end - span.begin);
    // Type parameters and interfaces start with one capital alone, or with two.
    const bool is_class = type.size() > 1 && type[0] >= 'A' && type[0] <= 'Z' && type[1] >= 'a' &&
                          type.find_first_of("<.[") == std::string_view::npos;
    if (is_class && !terms.has(rules::CodeTerm::StringHolders, type)) return true;
  }
  return false;
}

bool is_bare_input(Value value) {
  return !value.taints.empty() && std::ranges::all_of(value.taints, &Taint::raw) &&
         !has(value, Atom::Kind::Object);
}

Value sent_to(Heap& heap, Value methods, Value receiver) {
  Value bound;
  for (const Atom& atom : methods.atoms) {
    if (atom.kind != Atom::Kind::Function) continue;
    Closure method = *atom.closure();
    method.receiver = receiver;
    bound = heap.join(bound, heap.of(method));
  }
  return bound;
}

Value fitting_overloads(Heap& heap, const rules::CodeTerms& terms, Value callee, Arguments arguments) {
  const auto given = std::ranges::count_if(
      arguments, [](const Argument& one) { return one.kind == Argument::Kind::Positional; });
  const Value fitting = heap.filter_atoms(callee, [&](const Atom& atom) {
    if (atom.closure() == nullptr) return true;
    const std::vector<ir::Parameter>& parameters = declaration_of(*atom.closure()).parameters;
    const auto needed = std::ranges::count_if(parameters, [&](const ir::Parameter& parameter) {
      return parameter.kind == ir::ParameterKind::Plain && parameter.fallback == ir::kNone &&
             std::ranges::count(arguments, parameter.name, &Argument::name) == 0;
    });
    return needed <= given && (given <= std::ssize(parameters) ||
                               (!parameters.empty() && parameters.back().kind == ir::ParameterKind::Rest));
  });
  const Value typed = heap.filter_atoms(fitting, [&](const Atom& atom) {
    return atom.closure() == nullptr || !gets_string_for_class(terms, *atom.closure(), arguments);
  });
  if (is_callable(typed)) return typed;
  return is_callable(fitting) ? fitting : callee;
}

}  // namespace

Value Evaluator::call(Value callee, Arguments arguments, Span span) {
  return invoke(callee, arguments, {.span = span});
}

Value Evaluator::call_method(Value receiver, Symbol name, Arguments arguments, Span span) {
  return invoke_method(receiver, name, arguments, {.span = span});
}

Value Evaluator::call_maybe(Value callee, Arguments arguments, Span span) {
  const Branch branch(*this);
  const Override alive(alive_, true);
  const Facts before = facts_;
  const Value result = call(callee, arguments, span);
  if (!alive_) facts_ = before;
  return result;
}

Value Evaluator::evaluate_call(const ir::Node& expression) {
  const CallSite where{
      .span = expression.span,
      .flags = expression.flags,
      .binding = std::exchange(activation_.binding, {}),
      .is_let_go = activation_.unkept == &expression && (expression.flags & ir::kAwaited) == 0};
  const ir::Node& callee = node(parts(expression)[0]);
  const bool is_method = callee.kind == ir::Kind::Member && node(parts(callee)[0]).kind != ir::Kind::Import;
  const bool is_super =
      callee.kind == ir::Kind::Super || (is_method && node(parts(callee)[0]).kind == ir::Kind::Super);
  const Value holder =
      callee.kind == ir::Kind::Name && callee.ref == ir::kNone ? holder_of(text(callee)) : Value{};
  const bool is_own_method = has(holder, Object::Kind::Instance) && (expression.flags & ir::kNew) == 0;
  const Value target =
      is_super || is_own_method ? holder : evaluate(is_method ? parts(callee)[0] : parts(expression)[0]);
  if ((expression.flags & ir::kTagged) != 0 && has(target, Atom::Kind::Library)) {
    if (const auto result =
            run_tagged_commands(is_method ? member(target, text(callee)) : target, expression))
      return *result;
  }
  const std::vector<Argument> arguments = evaluate_arguments(parts(expression).subspan(1));
  if (!alive_) return {};
  if (is_super) return invoke_super(is_method ? text(callee) : Symbol(), arguments, where);
  return is_method || is_own_method ? invoke_method(target, text(callee), arguments, where)
                                    : invoke(target, arguments, where);
}

std::vector<Argument> Evaluator::evaluate_arguments(std::span<const ir::NodeId> nodes) {
  std::vector<Argument> arguments;
  arguments.reserve(nodes.size());
  for (const ir::NodeId id : nodes) {
    const ir::Node& argument = node(id);
    if (argument.kind == ir::Kind::Named) {
      const ir::NodeId value = parts(argument)[0];
      arguments.push_back({.value = evaluate(value),
                           .kind = Argument::Kind::Named,
                           .name = text(argument),
                           .span = node(value).span});
    } else if (argument.kind == ir::Kind::SpreadNamed) {
      add_named_spread(arguments, evaluate(parts(argument)[0]), argument.span);
    } else if (argument.kind == ir::Kind::Spread) {
      const std::vector<Item> all = items(evaluate(parts(argument)[0]));
      const auto uncertain = std::ranges::find_if_not(all, is_certain);
      for (const Item& item : std::span(all.begin(), uncertain))
        arguments.push_back({.value = item.value, .span = argument.span});
      if (uncertain != all.end())
        arguments.push_back({.value = new_list({uncertain, all.end()}),
                             .kind = Argument::Kind::MorePositional,
                             .span = argument.span});
    } else {
      arguments.push_back({.value = evaluate(id), .span = argument.span});
    }
  }
  // `f(g())` passes all of g's results.
  if (arguments.size() == 1 && !arguments.front().value.atoms.empty()) {
    const Argument all = arguments.front();
    const Object* results = all.value.atoms.front().object();
    if (results != nullptr && results->is_results) {
      arguments.clear();
      for (int position = 0; position < std::ssize(results->items); ++position)
        arguments.push_back({.value = index(all.value, number(heap_, position)), .span = all.span});
    }
  }
  return arguments;
}

void Evaluator::add_named_spread(std::vector<Argument>& arguments, Value value, Span span) {
  Object* map = new_object(Object::Kind::Map, span);
  spread_into(map, value);
  for (const Member& entry : std::exchange(map->members, {})) {
    arguments.push_back(
        {.value = entry.value, .kind = Argument::Kind::Named, .name = entry.name, .span = span});
  }
  if (!is_nothing(map->spread) || !is_nothing(map->others))
    arguments.push_back({.value = heap_.of(map), .kind = Argument::Kind::MoreNamed, .span = span});
}

/// Runs each choice from the same point, and continues with what holds after any of them.
template <typename Choices, typename Run>
Value Evaluator::run_choices(const Choices& choices, const Run& run) {
  if (choices.size() == 1) return run(choices.front());
  const Facts before = facts_;
  std::optional<Facts> after;
  Value result;
  for (const auto& choice : choices) {
    const Branch branch(*this);
    facts_ = before;
    alive_ = true;
    const Value value = run(choice);
    if (!alive_) continue;
    result = heap_.join(result, value);
    include(heap_.arena(), after, facts_);
  }
  alive_ = after.has_value();
  facts_ = after.value_or(before);
  return result;
}

Value Evaluator::invoke(Value callee, Arguments arguments, const CallSite& where) {
  if (depth_ > kMaxDepth) {
    note_limit(where.span);
    return unknown();
  }
  const Override depth(depth_, depth_ + 1);
  if (has_lost_callees(callee) && purpose_ == Purpose::Flow && !is_speculating()) note_limit(where.span);
  if (callee.atoms.size() > 1 && traits_of(ecosystem()).has_overloads)
    callee = fitting_overloads(heap_, terms(), callee, arguments);
  const Value choices = callee.atoms.size() == 1 ? callee : heap_.filter_atoms(callee, [](const Atom& atom) {
    return atom.kind == Atom::Kind::Function || atom.kind == Atom::Kind::Bound ||
           atom.kind == Atom::Kind::Library || atom.kind == Atom::Kind::Object;
  });
  if (choices.atoms.empty()) return invoke_library({}, {}, {}, arguments, where);
  return run_choices(choices.atoms, [&](const Atom& atom) { return invoke_atom(atom, arguments, where); });
}

Value Evaluator::invoke_atom(const Atom& callee, Arguments arguments, const CallSite& where) {
  if (callee.kind == Atom::Kind::Function) return invoke_closure(callee, arguments, where);
  if (callee.kind == Atom::Kind::Bound) return invoke_bound(callee, arguments, where);
  if (callee.kind == Atom::Kind::Library)
    return invoke_library(callee, Symbol(last_step(callee.text.view())), {}, arguments, where);
  if (is_object(callee, Object::Kind::Class)) return construct(callee.object(), arguments, where);
  if (is_object(callee, Object::Kind::Instance)) {
    for (const std::string_view name : {"__call__", "__invoke"}) {
      if (const Value method = project_method(callee, Symbol(name), where.span); is_callable(method))
        return invoke(method, arguments, where);
    }
  }
  return invoke_library({.referent = callee.call()}, {}, {}, arguments, where);
}

Value Evaluator::invoke_closure(const Atom& callee, Arguments arguments, const CallSite& where) {
  const ir::Function& function = declaration_of(*callee.closure());
  // The caller goes on before such a function has checked anything, and a promise is true whatever it holds.
  if (where.is_let_go && function.is_async && purpose_ == Purpose::Flow) {
    const Override facts(facts_, facts_);
    const Override alive(alive_, true);
    invoke_function(*callee.closure(), arguments, where.span);
    return any_boolean();
  }
  if ((where.flags & ir::kNew) == 0 || !semantics().has_prototypes)
    return invoke_function(*callee.closure(), arguments, where.span);
  Object* made = new_object(Object::Kind::Map, where.span);
  spread_into(made, prototype_of(callee));
  Closure constructor = *callee.closure();
  constructor.receiver = heap_.of(made);
  const Value result = invoke_function(constructor, arguments, where.span);
  return is_resolved(result) ? result : constructor.receiver;
}

Value Evaluator::invoke_bound(const Atom& callee, Arguments arguments, const CallSite& where) {
  const Value target = callee.call()->receiver;
  const Value first = arguments.empty() ? null() : arguments.front().value;
  if (callee.text == name_of(rules::Operation::Append)) {
    add_items(target, {{.value = heap_.given(first, facts_)}});
    return null();
  }
  if (callee.text == name_of(rules::Operation::Wraps)) return showing_signature(heap_, first, target);
  std::vector<Argument> all(callee.call()->arguments.begin(), callee.call()->arguments.end());
  all.insert(all.end(), arguments.begin(), arguments.end());
  // The stored arguments were written elsewhere.
  for (Argument& stored : std::span(all).first(callee.call()->arguments.size())) stored.span = where.span;
  return invoke(target, all, where);
}

Value Evaluator::project_method(const Atom& receiver, Symbol name, Span span) {
  if (Object* extra = attachment(receiver, false)) {
    if (const Value* own = find_member(heap_.read(extra), name)) return *own;
  }
  // A function type is given a method so that it fits an interface, and that method calls the function.
  if (receiver.kind == Atom::Kind::Function && !receiver.is_type && traits_of(ecosystem()).is_structural)
    return heap_.of(receiver);
  if (receiver.kind == Atom::Kind::Module) return module_member(receiver, name);
  if (receiver.kind == Atom::Kind::Library) return namespace_member(receiver, name);
  if (receiver.kind != Atom::Kind::Object || receiver.object()->keyed ||
      receiver.object()->kind == Object::Kind::List)
    return {};
  Object* object = receiver.object();
  if (find_member(heap_.read(object), name) != nullptr) return object_member(object, name, span);
  if (object->kind == Object::Kind::Map) return {};
  const bool is_declared = declares(heap_, object->kind == Object::Kind::Class ? object : object->type, name);
  return is_declared ? object_member(object, name, span) : Value{};
}

/// Calls that no declared method answers: of a closure's interface, a generated accessor or an extension
/// method.
std::optional<Value> Evaluator::invoke_by_convention(Value receiver, Symbol name, Arguments arguments,
                                                     const CallSite& where) {
  if (receiver.atoms.empty()) return std::nullopt;
  if (receiver.atoms.front().kind == Atom::Kind::Function) return invoke(receiver, arguments, where);
  const Object* object = receiver.atoms.front().object();
  for (const Object* type :
       object != nullptr && object->type != nullptr ? lineage(object->type) : std::vector<Object*>()) {
    if (const Value* declared = find_member(*type, name)) {
      // A field may have the name of its accessor.
      const Value* field = find_member(heap_.read(object), name);
      if (field == nullptr || is_callable(*field) || !is_callable(*declared)) return std::nullopt;
      return invoke(class_member(receiver, lineage(object->type), name, where.span), arguments, where);
    }
    const ir::Field* field = accessed_field(*type->declaration, name, arguments.size());
    if (field != nullptr && !arguments.empty()) {
      set_member(receiver, field->name, arguments.front().value);
      return receiver;
    }
    const Value held = field != nullptr ? member(receiver, field->name, where.span) : Value{};
    if (field != nullptr && !is_callable(held)) return held;
  }
  const Value extension = has(receiver, Object::Kind::Class) ? Value{} : extension_method(name);
  if (!is_callable(extension)) return std::nullopt;
  std::vector<Argument> all{{.value = receiver, .span = where.span}};
  all.insert(all.end(), arguments.begin(), arguments.end());
  return invoke(extension, all, where);
}

Value Evaluator::invoke_method(Value receiver, Symbol name, Arguments arguments, const CallSite& where) {
  if (const auto result = traits_of(ecosystem()).has_overloads
                              ? invoke_by_convention(receiver, name, arguments, where)
                              : std::nullopt)
    return *result;
  if (semantics().extends_library_types && is_bare_input(receiver) && method_row(name) == nullptr) {
    if (const Value added = sent_to(heap_, extension_method(name), receiver); is_callable(added))
      return invoke(added, arguments, where);
  }
  if (has_lost_callees(receiver) && purpose_ == Purpose::Flow && !is_speculating()) note_limit(where.span);
  Value methods;
  std::vector<Atom> libraries;
  bool has_builtin = false;
  for (const Atom& atom : receiver.atoms) {
    // What a builder was given is kept under the name of the method that took it.
    const bool is_setting =
        atom.kind == Atom::Kind::Library && atom.call() != nullptr && traits_of(ecosystem()).has_namespaces;
    const Value method = is_setting ? Value{} : project_method(atom, name, where.span);
    const bool inherits = is_object(atom, Object::Kind::Instance) || is_object(atom, Object::Kind::Class);
    if (!is_nothing(method)) {
      methods = heap_.join(methods, method);
    } else if (atom.kind == Atom::Kind::Library || atom.kind == Atom::Kind::Regex) {
      libraries.push_back(
          library_step(atom.kind == Atom::Kind::Regex ? Atom{.text = kRegexPath} : atom, name));
      libraries.back().is_type = atom.is_type && std::ranges::any_of(receiver.atoms, [](const Atom& own) {
                                   return !own.is_type && own.call() != nullptr;
                                 });
    } else if (inherits) {
      const Value inherited = inherited_member(atom.object(), name);
      std::ranges::copy_if(inherited.atoms, std::back_inserter(libraries),
                           [](const Atom& base) { return base.kind == Atom::Kind::Library; });
    } else {
      has_builtin = has_builtin || atom.kind == Atom::Kind::Object || atom.kind == Atom::Kind::Text;
    }
  }
  std::vector<std::function<Value()>> choices;
  if (!is_nothing(methods)) choices.emplace_back([&] { return invoke(methods, arguments, where); });
  for (const Atom& callee : libraries)
    choices.emplace_back([&] {
      const Value result = invoke_library(callee, name, receiver, arguments, where);
      // What the declared type gives is the type of what the real object gives.
      return !callee.is_type ? result : heap_.filter_atoms(result, [](Atom& atom) {
        atom.is_type |= atom.kind == Atom::Kind::Library;
        return true;
      });
    });
  if (choices.empty() || (has_builtin && libraries.empty()))
    choices.emplace_back([&] { return invoke_outside_method(receiver, name, arguments, where); });
  return run_choices(choices, [](const auto& choice) { return choice(); });
}

Value Evaluator::enter_context(Value value, Span span) {
  Value entered{.taints = value.taints};
  for (const Atom& atom : value.atoms) {
    Value result = heap_.of(atom);
    if (is_object(atom, Object::Kind::List) && atom.object()->is_generator) result = any_item(result);
    for (const std::string_view name : {"__enter__", "__aenter__"}) {
      const Value method =
          is_object(atom, Object::Kind::Instance) ? project_method(atom, Symbol(name), span) : Value{};
      if (is_callable(method)) result = call_maybe(method, {}, span);
    }
    entered = heap_.join(entered, result);
  }
  return entered;
}

}  // namespace agentscan::eval
