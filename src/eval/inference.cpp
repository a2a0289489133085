// What an unknown value probably is: by its annotation, by the code that assigns it, or by the
// method that is called on it.

#include <array>

#include "agentscan/base/text.hpp"
#include "scopes.hpp"

namespace agentscan::eval {
namespace {

constexpr int kMaxTypeDepth = 6;
constexpr std::size_t kMaxGuesses = 3;
constexpr std::size_t kMaxOverrides = 12;
constexpr std::size_t kMaxWriters = 4;

/// Without overloads, a method that takes other parameters is another method.
bool has_same_arity(Object* type, const Member& wanted) {
  const auto declared = [](const Value* method) {
    const Closure* closure =
        method == nullptr || method->atoms.empty() ? nullptr : method->atoms.front().closure();
    return closure == nullptr ? nullptr : &declaration_of(*closure);
  };
  const ir::Function* own = declared(find_member(*type, wanted.name));
  const ir::Function* asked = declared(&wanted.value);
  return own == nullptr || asked == nullptr || own->parameters.size() == asked->parameters.size();
}

bool implements(const Heap& heap, Object* type, Object* base) {
  if (!traits_of(base->site.unit->ecosystem).is_structural)
    return std::ranges::count(lineage(type), base) > 0;
  return std::ranges::all_of(base->members, [&](const Member& method) {
    return declares(heap, type, method.name) && has_same_arity(type, method);
  });
}

bool is_compound_name(std::string_view name) {
  return name.substr(std::min(name.find_first_not_of('_'), name.size()))
             .find_first_of("_ABCDEFGHIJKLMNOPQRSTUVWXYZ") != std::string_view::npos;
}

}  // namespace

Value Evaluator::typed(Value value, Frame* frame, ir::NodeId annotation) {
  if (annotation == ir::kNone || (!has(value, Atom::Kind::Unknown) && !has(value, Atom::Kind::Library)))
    return value;
  if (has(value, Object::Kind::Instance) || is_callable(value)) return value;
  const Value instance = instance_of(frame, annotation);
  if (instance.atoms.empty()) return value;
  return heap_.join(value, heap_.filter_atoms(instance, [&](const Atom& atom) {
    if (atom.kind != Atom::Kind::Library) return value.taints.empty() && !has(value, Atom::Kind::Object);
    return std::ranges::none_of(value.atoms, [&](const Atom& own) {
      return own.kind == Atom::Kind::Library && last_step(own.text.view()) == last_step(atom.text.view());
    });
  }));
}

Value Evaluator::instance_of(Frame* frame, ir::NodeId annotation) {
  const ir::Node* key = &frame->unit->module.nodes[annotation];
  if (const Value* known = instances_by_annotation_.find(key)) return *known;
  if (depth_ > kMaxDepth) return {};
  // Types refer to each other, so the entry is made first.
  instances_by_annotation_[key] = {};
  const Scope scope(*this, frame);
  const Speculation apart(*this);
  const Value instance = heap_.filter_atoms({.atoms = instance_of_type(annotation, 0).atoms}, [](Atom& atom) {
    atom.is_type = true;
    return atom.kind == Atom::Kind::Library || atom.kind == Atom::Kind::Object;
  });
  instances_by_annotation_[key] = instance;
  return instance;
}

Value Evaluator::instance_of_type(ir::NodeId annotation, int depth) {
  if (annotation == ir::kNone || depth > kMaxTypeDepth) return {};
  const ir::Node& type = node(annotation);
  if (type.kind == ir::Kind::Binary)
    return heap_.join(instance_of_type(parts(type)[0], depth + 1),
                      instance_of_type(parts(type)[1], depth + 1));
  if (type.kind == ir::Kind::Index || (type.kind == ir::Kind::List && type.child_count == 1))
    return instance_of_generic(type, depth);
  if (type.kind == ir::Kind::Name) {
    if (type.ref == ir::kNone && !traits_of(ecosystem()).has_namespaces) return {};
    const ir::NodeId alias = type.ref == ir::kNone ? ir::kNone : module().variables[type.ref].alias;
    if (alias != ir::kNone && node(alias).kind != ir::Kind::Member && node(alias).kind != ir::Kind::Import &&
        node(alias).kind != ir::Kind::Class)
      return instance_of_type(alias, depth + 1);
  } else if (type.kind != ir::Kind::Member && type.kind != ir::Kind::Class && type.kind != ir::Kind::Import) {
    return {};
  }
  Value instance;
  for (const Atom& atom : evaluate(annotation).atoms) {
    const std::string_view path = atom.text.view();
    if (is_object(atom, Object::Kind::Class)) instance = heap_.join(instance, sample_instance(atom.object()));
    if (atom.kind != Atom::Kind::Library || terms().has(rules::CodeTerm::DescriptiveTypes, path)) continue;
    // A built-in type, or one that was not found, says nothing.
    if (traits_of(ecosystem()).has_namespaces && path.find('.') == std::string_view::npos &&
        !catalogue_.knows_library(ecosystem(), atom.text.str() + "()"))
      continue;
    if (traits_of(ecosystem()).has_namespaces &&
        (to_lower(last_step(path)) == "string" || last_step(path) == "Object"))
      continue;
    instance = heap_.join(instance, library(atom.text.str() + "()"));
  }
  return instance;
}

Value Evaluator::instance_of_generic(const ir::Node& annotation, int depth) {
  const bool is_array = annotation.kind == ir::Kind::List;
  const Symbol name = is_array ? Symbol("Array") : text(node(parts(annotation)[0]));
  const auto written = parts(annotation).last(1);
  const bool has_several =
      !is_array && node(written[0]).kind == ir::Kind::List && node(written[0]).child_count > 1;
  const auto arguments = has_several ? parts(node(written[0])) : written;
  if (terms().has(rules::CodeTerm::TransparentTypes, name.view()))
    return instance_of_type(arguments.front(), depth + 1);
  if (name == "Union") {
    Value any;
    for (const ir::NodeId argument : arguments) any = heap_.join(any, instance_of_type(argument, depth + 1));
    return any;
  }

  const bool is_list = terms().has(rules::CodeTerm::ListTypes, name.view());
  if (!is_list && !terms().has(rules::CodeTerm::MapTypes, name.view()))
    return instance_of_type(parts(annotation)[0], depth + 1);
  const Value element = instance_of_type(arguments.back(), depth + 1);
  if (is_nothing(element)) return {};
  if (is_list) return new_list({{.value = heap_.join(element, unknown()), .repeated = true}});
  Object* map = new_object(Object::Kind::Map);
  map->keyed = name != "Record";
  map->others = heap_.join(element, unknown());
  return heap_.of(map);
}

void Evaluator::run_variable_writers(Frame* frame, const ir::Variable& variable) {
  if (!under_way_.emplace(&variable, "writers").second) return;
  const Speculation apart(*this);
  for (const ir::FunctionId id :
       std::span(variable.outside_writers).first(std::min(variable.outside_writers.size(), kMaxWriters))) {
    const Value writer = heap_.of(Closure{.unit = frame->unit, .function = id, .frame = frame});
    if (history_of(frame->unit->module.functions[id]).running.empty())
      call_maybe(writer, unknown_arguments());
  }
}

void Evaluator::run_member_writers(Object* instance, Symbol name) {
  if (!under_way_.emplace(instance, name.view()).second) return;
  const Speculation apart(*this);
  std::size_t writers = 0;
  for (Object* type : lineage(instance->type)) {
    const resolve::Unit& unit = *type->site.unit;
    for (const ir::FunctionId id : type->declaration->methods) {
      const ir::Function& method = unit.module.functions[id];
      if (method.role != ir::Role::Plain || std::ranges::count(unit.mentions[id].assigned_members, name) == 0)
        continue;
      if (!history_of(method).running.empty() || ++writers > kMaxWriters) continue;
      call_maybe(class_member(heap_.of(instance), {&type, 1}, method.name, {}), unknown_arguments());
    }
  }
}

/// The methods of that name in the classes below `base` or, without one, in any class if few have it.
Value Evaluator::methods_named(Symbol name, Object* base, bool has_input) {
  if (purpose_ == Purpose::Discovery || (base == nullptr && !has_input && !is_compound_name(name.view())))
    return {};
  std::vector<Object*> classes = heap_.classes_with(name);
  std::erase_if(classes, [&](Object* type) {
    return type->site.unit->ecosystem != ecosystem() || (base != nullptr && !implements(heap_, type, base));
  });
  // A method that calls its own name on something unknown is handing the work to a library.
  const bool is_delegating = std::ranges::count(call_stack_, name, &Step::name) > 0;
  if (base == nullptr && (is_delegating || classes.size() > (has_input ? kMaxGuesses : 1))) return {};
  if (classes.size() > kMaxOverrides) {
    if (has_input) limit_reached_ = limit_reached_.value_or(base->site);
    classes.resize(kMaxOverrides);
  }
  Value methods;
  for (Object* type : classes) {
    const Value instance = sample_instance(type);
    if (has(instance, Object::Kind::Instance))
      methods = heap_.join(methods, class_member(instance, {&type, 1}, name, {}));
  }
  // An overload without a body would ask for its overrides again.
  return heap_.filter_atoms(methods, [](const Atom& atom) {
    return atom.closure() == nullptr || !declaration_of(*atom.closure()).is_abstract;
  });
}

}  // namespace agentscan::eval
