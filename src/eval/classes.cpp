#include <ranges>
#include <unordered_set>

#include "agentscan/eval/schema.hpp"
#include "operations/operations.hpp"
#include "scopes.hpp"

namespace agentscan::eval {
namespace {

constexpr std::size_t kMaxLineage = 32;

const ir::Function* constructor_of(const Object& type) {
  for (const ir::FunctionId id : type.declaration->methods) {
    const ir::Function& method = type.site.unit->module.functions[id];
    if (method.role == ir::Role::Constructor) return &method;
  }
  return nullptr;
}

/// `Field(default=...)` and its like stand for their default.
Value field_default(Evaluator& evaluator, Value value) {
  const Call* call = value.atoms.size() == 1 ? value.atoms.front().call() : nullptr;
  if (call == nullptr || !evaluator.terms().has(rules::CodeTerm::FieldMakers, call->name.view()))
    return value;
  for (const Argument& argument : call->arguments) {
    if (argument.kind == Argument::Kind::Positional || argument.name == "default") return argument.value;
    if (argument.name == "default_factory")
      return evaluator.heap().join(evaluator.call_maybe(argument.value, {}), unknown());
  }
  return unknown();
}

}  // namespace

void Evaluator::add_members(Object* type, const ir::Class& declaration) {
  const Override inside(activation_.owner, type);
  const Override certain(branch_, type->branch);
  const Override alive(alive_, true);
  std::unordered_set<Symbol> names;
  for (const ir::FunctionId method : declaration.methods) {
    const ir::Function& function = module().functions[method];
    if (function.role == ir::Role::Setter) continue;
    const Value made = make_function(method, type);
    // Rust declares a method once for each configuration, and any of them may be the one that is built.
    const bool adds_choice =
        traits_of(ecosystem()).has_overloads ||
        (declaration.kind == ir::ClassKind::Extension && !names.insert(function.name).second);
    const Value* overloads = adds_choice ? find_member(heap_.read(type), function.name) : nullptr;
    store(type, function.name, overloads != nullptr ? heap_.join(*overloads, made) : made);
  }
  for (const ir::Field& entry : declaration.fields) {
    if (entry.value != ir::kNone && node(entry.value).kind == ir::Kind::Call)
      activation_.binding = entry.name;
    if (entry.value != ir::kNone) store(type, entry.name, evaluate(entry.value));
    if (entry.value == ir::kNone && declaration.kind == ir::ClassKind::Enum)
      store(type, entry.name, any_number());
    alive_ = true;
  }
}

Value Evaluator::make_class(ir::ClassId id) {
  const ir::Class& declaration = module().classes[id];
  const bool has_namespaces = traits_of(ecosystem()).has_namespaces;
  if (Object* made = has_namespaces && !declaration.name.empty() ? heap_.attached(&declaration) : nullptr)
    return heap_.of(made);
  if (depth_ > kMaxDepth) return unknown();
  Object* type = new_object(Object::Kind::Class, declaration.name_span);
  if (has_namespaces) heap_.attach(&declaration, type);
  type->declaration = &declaration;
  type->frame = frame_;
  if (!frame_->captured) heap_.write(frame_).captured = true;
  for (const ir::NodeId base : declaration.bases) {
    const Value inherited = evaluate(base);
    type->items.push_back({.value = inherited});
  }
  add_members(type, declaration);
  if (has_namespaces && !declaration.name.empty()) add_parts(type);
  if (frame_->function == 0) heap_.add_class(type);
  observer_.made(type);
  return decorate(heap_.of(type), declaration.decorators);
}

std::vector<Object*> lineage(Object* type) {
  std::vector<Object*> classes{type};
  for (std::size_t at = 0; at < classes.size(); ++at) {
    for (const Item& base : classes[at]->items) {
      for (const Atom& atom : base.value.atoms) {
        if (is_object(atom, Object::Kind::Class) && classes.size() < kMaxLineage &&
            std::ranges::count(classes, atom.object()) == 0)
          classes.push_back(atom.object());
      }
    }
  }
  return classes;
}

std::vector<Symbol> library_bases(Object* type) {
  std::vector<Symbol> paths;
  for (const Object* ancestor : lineage(type)) {
    for (const Item& base : ancestor->items) {
      for (const Atom& atom : base.value.atoms) {
        // These say nothing about what an instance can do.
        const bool is_marker = atom.text == "object" || atom.text.view().starts_with("abc.") ||
                               atom.text == "typing.Generic" || atom.text == "typing.Protocol";
        if (atom.kind == Atom::Kind::Library && !is_marker) paths.push_back(atom.text);
      }
    }
  }
  return paths;
}

bool is_enum(Object* type) {
  return type->declaration->kind == ir::ClassKind::Enum ||
         std::ranges::any_of(library_bases(type), [](Symbol path) { return path.view().ends_with("Enum"); });
}

Value Evaluator::bind(Value value, Value receiver, bool is_class_member, Span span) {
  if (!has(value, Atom::Kind::Function)) return value;
  const bool on_class = has(receiver, Object::Kind::Class);
  Value bound{.taints = value.taints};
  for (const Atom& atom : value.atoms) {
    if (atom.kind != Atom::Kind::Function || !is_nothing(atom.closure()->receiver)) {
      bound = heap_.join(bound, {.atoms = {&atom, 1}});
      continue;
    }
    Closure method = *atom.closure();
    const ir::Role role = declaration_of(signature_of(method)).role;
    if (!method.unit->module.receiver_is_first_parameter) {
      if (declaration_of(method).receiver != ir::kNone) method.receiver = receiver;
    } else if (is_class_member && role == ir::Role::ClassMethod) {
      method.receiver = on_class ? receiver : heap_.of(receiver.atoms.front().object()->type);
    } else if (is_class_member && role != ir::Role::Static && !on_class) {
      method.receiver = receiver;
    }
    if (role == ir::Role::Getter) {
      bound = heap_.join(bound, call_maybe(heap_.of(method), {}, span));
    } else {
      bound = heap_.join(bound, is_nothing(method.receiver) ? Value{.atoms = {&atom, 1}} : heap_.of(method));
    }
  }
  return is_nothing(bound) ? unknown() : bound;
}

Value Evaluator::class_member(Value receiver, std::span<Object* const> classes, Symbol name, Span span) {
  Value abstract;
  for (Object* type : classes) {
    const Value* found = find_member(heap_.read(type), name);
    if (found == nullptr) continue;
    const Closure* method = found->atoms.empty() ? nullptr : found->atoms.front().closure();
    if (method == nullptr || !declaration_of(*method).is_abstract)
      return bind(field_default(*this, *found), receiver, true, span);
    if (is_nothing(abstract)) abstract = *found;
  }
  return bind(abstract, receiver, true, span);
}

Value Evaluator::inherited_member(Object* object, Symbol name) {
  const bool is_class = object->kind == Object::Kind::Class;
  Value inherited;
  for (const Symbol base : library_bases(is_class ? object : object->type)) {
    inherited = heap_.join(
        inherited,
        heap_.of(library_step({.text = is_class ? base : heap_.arena().keep(base.str() + "()")}, name)));
  }
  return is_nothing(inherited) ? unknown() : inherited;
}

Value Evaluator::instance_member(Object* instance, Symbol name, Span span) {
  const Value self = heap_.of(instance);
  if (name == "__class__" || name == "constructor") return heap_.of(instance->type);
  const std::vector<Object*> classes = lineage(instance->type);
  const auto stored = [&] {
    const Value* own = find_member(heap_.read(instance), name);
    return own != nullptr ? bind(*own, self, false, span) : Value{};
  };
  Value value = stored();
  const bool is_own = !is_nothing(value);
  if (!is_own) value = class_member(self, classes, name, span);
  if (!is_own && is_callable(value)) return value;

  // Where a class's own value is static, nothing that an instance is given takes its place.
  const bool may_be_filled_in =
      !is_own &&
      (is_nothing(value) || !traits_of(instance->type->site.unit->ecosystem).has_implicit_receiver);
  if (const Value spread = heap_.read(instance).spread; may_be_filled_in && !is_nothing(spread))
    value = heap_.join(value, member(spread, name, span));
  if (may_be_reassigned(name)) {
    if (!is_resolved(value) && value.taints.empty()) {
      run_member_writers(instance, name);
      value = heap_.join(value, stored());
    }
    value = heap_.join(value, unknown());
  }
  for (const Object* type : classes) {
    const auto declared = std::ranges::find(type->declaration->fields, name, &ir::Field::name);
    if (declared == type->declaration->fields.end() || declared->type == ir::kNone) continue;
    // A library base class, such as one for settings, may fill in declared fields.
    if (is_nothing(value) ||
        (may_be_filled_in && (instance->assumed || !library_bases(instance->type).empty())))
      value = heap_.join(value, unknown());
    return typed(value, type->frame, declared->type);
  }
  return is_nothing(value) ? inherited_member(instance, name) : value;
}

Value Evaluator::construct(Object* type, Arguments arguments, const CallSite& where) {
  if (is_enum(type)) {
    const Value given = arguments.empty() ? unknown() : arguments.front().value;
    if (constant_text(given) || has(given, Atom::Kind::AnyToolName)) return given;
    assume(facts_when_listed(*this, given));
    return any_item(heap_.of(type));
  }
  Object* instance = new_object(Object::Kind::Instance, where.span);
  instance->type = type;
  instance->assumed = is_speculating() && where.span.end == 0;
  if (!instance->assumed || heap_.attached(type) == nullptr) heap_.attach(type, instance);
  const Value self = heap_.of(instance);
  const std::vector<Object*> classes = lineage(type);
  for (Object* ancestor : std::views::reverse(classes)) {
    const ir::FunctionId initializer = ancestor->declaration->initializer;
    if (initializer == ir::kNone) continue;
    invoke_function({.unit = ancestor->site.unit,
                     .function = initializer,
                     .frame = ancestor->frame,
                     .receiver = self,
                     .owner = ancestor},
                    {}, where.span);
  }
  const std::uint64_t cuts_before = cuts_;
  run_constructor(self, classes, arguments, where);
  // What is named in a literal or an initialiser sets the field.
  for (const Argument& argument : traits_of(ecosystem()).has_overloads ? arguments : Arguments()) {
    if (argument.kind == Argument::Kind::Named && declares(heap_, type, argument.name))
      store(instance, argument.name, argument.value);
  }
  instance->assumed = instance->assumed || cuts_ != cuts_before;
  observer_.made(instance);
  return self;
}

void Evaluator::run_constructor(Value instance, std::span<Object* const> classes, Arguments arguments,
                                const CallSite& where) {
  for (Object* type : classes) {
    if (const ir::Function* constructor = constructor_of(*type)) {
      invoke(class_member(instance, {&type, 1}, constructor->name, where.span), arguments,
             {.span = where.span});
      return;
    }
  }
  for (const Atom& atom : instance.atoms) {
    if (!is_object(atom, Object::Kind::Instance)) continue;
    fill_fields(atom.object(), arguments);
    for (const Symbol base : library_bases(atom.object()->type)) {
      CallSite setting_up = where;
      setting_up.instance = atom.object();
      invoke_library({.text = base}, Symbol(last_step(base.view())), {}, arguments, setting_up);
    }
    if (const Value after = project_method(atom, Symbol("__post_init__"), where.span); is_callable(after))
      invoke(after, {}, {.span = where.span});
  }
}

/// What data classes and library bases do with a constructor's arguments.
void Evaluator::fill_fields(Object* instance, Arguments arguments) {
  const std::vector<ir::Field>& fields = instance->type->declaration->fields;
  const bool has_input = std::ranges::any_of(
      arguments, [&](const Argument& argument) { return !taints_within(argument.value).empty(); });
  const bool validates = has_input && std::ranges::any_of(library_bases(instance->type), [&](Symbol base) {
                           return terms().has(rules::CodeTerm::ValidatingBases, base.view());
                         });
  const Schema* schema = validates ? schema_of(*this, heap_.of(instance->type)) : nullptr;
  std::size_t position = 0;
  for (const Argument& argument : arguments) {
    if (argument.kind == Argument::Kind::Named) {
      store(instance, argument.name, validated(argument.value, find_property(schema, argument.name)));
      // The fields of an embedded struct are promoted.
      const bool is_embedded =
          traits_of(ecosystem()).is_structural && !declares(heap_, instance->type, argument.name);
      if (is_embedded && has(argument.value, Object::Kind::Instance)) spread_into(instance, argument.value);
    } else if (argument.kind == Argument::Kind::Positional && !semantics().has_plain_objects) {
      const bool is_embedded = traits_of(ecosystem()).is_structural &&
                               std::ranges::any_of(argument.value.atoms, [&](const Atom& atom) {
                                 return atom.object() != nullptr && atom.object()->type != nullptr &&
                                        std::ranges::count(lineage(instance->type), atom.object()->type) > 0;
                               });
      if (is_embedded) spread_into(instance, argument.value);
      if (!is_embedded && position < fields.size()) store(instance, fields[position++].name, argument.value);
    } else if (argument.kind != Argument::Kind::MorePositional) {
      spread_into(instance, validated(argument.value, schema));
    }
  }
}

Value Evaluator::invoke_super(Symbol name, Arguments arguments, const CallSite& where) {
  const Frame* method = frame_;
  while (method != nullptr && method->owner == nullptr) method = method->parent;
  const Object* self =
      method == nullptr || method->receiver.atoms.empty() ? nullptr : method->receiver.atoms.front().object();
  if (self == nullptr || (self->kind != Object::Kind::Instance && self->kind != Object::Kind::Class))
    return unknown();
  const Value receiver = method->receiver;
  std::vector<Object*> classes = lineage(self->kind == Object::Kind::Instance ? self->type : method->owner);
  const auto own = std::ranges::find(classes, method->owner);
  if (own != classes.end()) classes.erase(classes.begin(), own + 1);
  if (name.empty() || name == "__init__" || name == "__construct") {
    run_constructor(receiver, classes, arguments, where);
    return null();
  }
  if (const Value inherited = class_member(receiver, classes, name, where.span); !is_nothing(inherited))
    return invoke(inherited, arguments, where);
  return invoke_library(inherited_member(receiver.atoms.front().object(), name).atoms.front(), name, receiver,
                        arguments, where);
}

Value Evaluator::sample_instance(Object* type) {
  if (Object* known = heap_.attached(type)) return heap_.of(known);
  if (is_enum(type) || depth_ > kMaxDepth) return unknown();
  const Scope scope(*this, type->frame);
  const Speculation apart(*this);
  return construct(type, unknown_arguments(), {});
}

}  // namespace agentscan::eval
