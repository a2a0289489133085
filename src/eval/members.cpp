#include "agentscan/base/text.hpp"
#include "agentscan/eval/schema.hpp"
#include "operations/operations.hpp"
#include "scopes.hpp"

namespace agentscan::eval {
namespace {

constexpr std::size_t kMaxLibrarySteps = 16;
constexpr Symbol kPrototype("prototype");

bool is_length(Symbol name) {
  return name == "length" || name == "size" || name == "Length" || name == "Count";
}

/// What such a call gives is the other side's answer, with headers and cookies of its own.
bool sends_request(const rules::ApiRow* row) {
  return row != nullptr && row->untrusted && row->capability &&
         row->capability->kind == model::CapabilityKind::Network;
}

Value function_member(Heap& heap, const Closure& closure, Symbol name) {
  const ir::Function& function = declaration_of(signature_of(closure));
  if (name == "__name__" || name == "name") return heap.text(function.name.view());
  if (name == "__doc__") return function.doc.empty() ? null() : heap.text(function.doc.view());
  return name == "__wrapped__" ? heap.of(signature_of(closure)) : unknown();
}

}  // namespace

Value Evaluator::member(Value value, Symbol name, Span span) {
  // A row says all there is to know about this member of a path or URL that holds input.
  for (const Atom& atom : value.taints.empty() ? Atoms() : value.atoms) {
    if (atom.kind == Atom::Kind::Library && value_row(library_step(atom, name).text) != nullptr)
      return library_member(atom, value, name, span);
  }
  Value result;
  const Facts before = facts_;
  for (const Atom& atom : value.atoms) {
    result = heap_.join(result, heap_.given(atom_member(atom, value, name, span), atom.given));
    // What one object's getter establishes does not hold for another.
    if (value.atoms.size() > 1) facts_ = before;
  }
  if (!value.taints.empty() && !is_length(name)) result = heap_.join(result, input_member(value, name, span));
  if (result.atoms.empty()) result.atoms = (has(value, Atom::Kind::Null) ? null() : unknown()).atoms;
  return result;
}

Value Evaluator::atom_member(const Atom& atom, Value whole, Symbol name, Span span) {
  if (Object* extra = attachment(atom, false)) {
    if (const Value* own = find_member(heap_.read(extra), name)) return *own;
  }
  switch (atom.kind) {
    case Atom::Kind::Null: return heap_.given(null(), atom.given);
    case Atom::Kind::Object: return object_member(atom.object(), name, span);
    case Atom::Kind::Library: return library_member(atom, whole, name, span);
    case Atom::Kind::Function:
      return name == kPrototype ? prototype_of(atom) : function_member(heap_, *atom.closure(), name);
    case Atom::Kind::Module: {
      const Value found = module_member(atom, name);
      if (!is_nothing(found)) return found;
      return name == "default" ? heap_.of(atom) : unknown();
    }
    // A member of an enum stands for its value.
    case Atom::Kind::Text:
    case Atom::Kind::Number:
    case Atom::Kind::AnyToolName: return name == "value" ? heap_.of(atom) : unknown();
    default: return atom.text == kContext ? context_member(name, span) : unknown();
  }
}

Value Evaluator::prototype_of(const Atom& function) {
  Object* extra = attachment(function, true);
  if (const Value* own = find_member(heap_.read(extra), kPrototype)) return *own;
  const Value prototype = heap_.of(new_object(Object::Kind::Map));
  heap_.write(extra).members.push_back({.name = kPrototype, .value = prototype});
  return prototype;
}

Value Evaluator::context_member(Symbol name, Span span) {
  std::vector<Object*> classes = heap_.classes_with_field(name);
  const auto nearest = std::ranges::max_element(classes, {}, [&](const Object* type) {
    return std::pair(contains(type->declaration->name.view(), "Context"),
                     resolve::closeness(type->site.unit->path, frame_->unit->path));
  });
  return nearest == classes.end() ? unknown()
                                  : heap_.join(member(sample_instance(*nearest), name, span), unknown());
}

bool Evaluator::may_be_reassigned(Symbol member) const {
  // Every program assigns some `name`, if only an error's, yet dispatch depends on tools keeping theirs.
  return member != "name" && program_.reassigned_members.contains(member);
}

bool Evaluator::outlives_call(const Object& object) const {
  return is_program_ || heap_.is_frozen(object.serial);
}

Value Evaluator::object_member(Object* object, Symbol name, Span span) {
  switch (object->kind) {
    case Object::Kind::Instance: return instance_member(object, name, span);
    case Object::Kind::Class: {
      // A class holds its instances' methods itself.
      if (name == kPrototype && semantics().has_prototypes) return heap_.of(object);
      if (name == "__name__") return heap_.text(object->declaration->name.view());
      if (name == "__doc__") return heap_.text(object->declaration->doc.view());
      const Value found = class_member(heap_.of(object), lineage(object), name, span);
      if (is_nothing(found)) return inherited_member(object, name);
      return may_be_reassigned(name) ? heap_.join(found, unknown()) : found;
    }
    case Object::Kind::List: return is_length(name) ? any_number() : unknown();
    default: break;
  }
  const Value self = heap_.of(object);
  // Code that did not run may have changed an object that outlives the call.
  const bool is_shared =
      outlives_call(*object) || (purpose_ == Purpose::Discovery && object->site.function == 0);
  const bool may_differ = object->keyed || (is_shared && may_be_reassigned(name));
  const Value found = bind(field(self, name).value_or(null()), self, false, span);
  return may_differ ? heap_.join(found, unknown()) : found;
}

Atom Evaluator::library_step(const Atom& from, Symbol name) {
  const Symbol next = notes().steps.recall({.from = from.text, .name = name}, [&] {
    const std::string_view path = from.text.view();
    if (static_cast<std::size_t>(std::ranges::count(path, '.')) >= kMaxLibrarySteps) return from.text;
    const std::string longer = path.empty() ? name.str() : from.text.str().append(".").append(name.view());
    return heap_.arena().keep(catalogue_.canonical(ecosystem(), longer));
  });
  return {.kind = Atom::Kind::Library, .text = next, .referent = from.call()};
}

Value Evaluator::library_member(const Atom& atom, Value whole, Symbol name, Span span) {
  if (name == "default" && atom.call() == nullptr && !atom.text.empty() && semantics().has_common_js)
    return heap_.of(atom);
  if (const Value own = atom.text.empty() ? Value{} : namespace_member(atom, name); !is_nothing(own))
    return own;
  const Atom next = library_step(atom, name);
  if (const rules::ApiRow* row = value_row(next.text)) {
    const Call* read = heap_.arena().make(
        Call{.path = next.text, .name = name, .receiver = whole, .maker = atom.call(), .site = site(span)});
    const Observer::Reply reply = observer_.called(*read, row);
    return heap_.join(apply_row(*row, *read), {.taints = reply.taints});
  }
  if (const Value told = is_subscripted(atom) ? Value{} : observer_.member_read(next.text, site(span));
      !is_nothing(told))
    return told;
  if (const auto taints = observer_.taints_of_member(next.text, site(span)); !taints.empty())
    return {.atoms = unknown().atoms, .taints = taints};
  // What was passed to a constructor by name is usually kept under that name.
  if (atom.call() != nullptr && atom.text.view().ends_with("()") && !sends_request(row_for(*atom.call()))) {
    for (const Argument& argument : atom.call()->arguments) {
      const bool is_options =
          argument.kind == Argument::Kind::Positional && has(argument.value, Object::Kind::Map);
      const Value* kept = argument.name == name ? &argument.value : nullptr;
      if (is_options && argument.value.atoms.front().object() != nullptr)
        kept = find_member(heap_.read(argument.value.atoms.front().object()), name);
      if (kept == nullptr || !is_resolved(*kept) || has(*kept, Atom::Kind::Bool) ||
          has(*kept, Atom::Kind::Library))
        continue;
      // A parser takes definitions of flags, and gives their values under the same names.
      const bool may_be_replaced = has(*kept, Object::Kind::Map) && (atom.call()->flags & ir::kNew) == 0 &&
                                   is_options && constructs_called(*atom.call()).empty();
      return may_be_replaced ? heap_.join({.atoms = kept->atoms}, unknown()) : Value{.atoms = kept->atoms};
    }
  }
  return heap_.of(next);
}

std::optional<Value> Evaluator::field(Value value, Symbol name) {
  // Calls, traces and notes hold on to a name, and callers outside the evaluator pass their own strings.
  name = heap_.arena().keep(name.view());
  Value found;
  for (const Atom& atom : value.atoms) {
    if (is_object(atom, Object::Kind::Map)) {
      const Object& map = heap_.read(atom.object());
      const Value* own = find_member(map, name);
      const Value spread = map.spread;
      found = heap_.join(found, own != nullptr ? *own : map.others);
      if (own == nullptr && !is_nothing(spread))
        found = heap_.join(found, member(spread, name, map.site.span));
    } else if (is_object(atom, Object::Kind::Instance) || is_object(atom, Object::Kind::Class)) {
      const Value* own = find_member(heap_.read(atom.object()), name);
      Object* type = atom.object()->kind == Object::Kind::Class ? atom.object() : atom.object()->type;
      found = heap_.join(found, own != nullptr ? *own : Value{});
      if (own == nullptr) found = heap_.join(found, class_member(heap_.of(atom), lineage(type), name, {}));
    } else if (atom.kind == Atom::Kind::Module) {
      found = heap_.join(found, module_member(atom, name));
    } else if (atom.kind == Atom::Kind::Unknown || atom.kind == Atom::Kind::Library) {
      found = heap_.join(found, atom_member(atom, value, name, {}));
    }
  }
  const auto is_record = [](const Taint& taint) {
    return taint.raw && (taint.schema == nullptr || taint.schema->type != Schema::Type::String);
  };
  if (std::ranges::any_of(value.taints, is_record)) found = heap_.join(found, input_member(value, name, {}));
  return is_nothing(found) ? std::nullopt : std::optional(found);
}

Value Evaluator::index(Value value, Value key, Span span) {
  const std::optional<Symbol> name = constant_text(key);
  Value result;
  for (const Atom& atom : value.atoms) {
    Value found = unknown();
    if (atom.kind == Atom::Kind::Object) {
      found = object_index(atom.object(), key, span);
    } else if (atom.kind == Atom::Kind::Module && atom.unit() != nullptr) {
      found = name ? module_member(atom, *name)
                   : table_lookup(Object{.members = module_members(*atom.unit())}, key);
    } else if (atom.kind == Atom::Kind::Library) {
      if (!is_subscripted(atom)) observer_.key_read(atom.text, key, site(span));
      // The key is kept because it matters in a type: `Literal["a"]`.
      const Argument argument{.value = key};
      const Call subscript{.path = atom.text,
                           .name = Symbol("[]"),
                           .maker = atom.call(),
                           .arguments = {heap_.arena().make(argument), 1},
                           .site = site(span)};
      const bool names_member = name && atom.call() == nullptr && semantics().has_plain_objects;
      found = names_member ? library_member(atom, value, *name, span)
                           : heap_.of(Atom{.kind = Atom::Kind::Library,
                                           .text = atom.text,
                                           .referent = heap_.arena().make(subscript)});
    } else if (atom.kind == Atom::Kind::Function && traits_of(ecosystem()).has_namespaces) {
      // A type argument.
      found = heap_.of(atom);
    } else if (atom.kind == Atom::Kind::Null) {
      continue;
    }
    result = heap_.join(result, heap_.given(found, atom.given));
  }
  if (!value.taints.empty())
    result = heap_.join(result, name ? input_member(value, *name, span) : input_item(*this, value, key));
  return result.atoms.empty() ? Value{.atoms = unknown().atoms, .taints = result.taints} : result;
}

Value Evaluator::object_index(Object* object, Value key, Span span) {
  if (object->is_reply && !constant_text(key)) return heap_.of(object);
  if (object->kind == Object::Kind::List) return list_item(heap_, heap_.read(object), key);
  const std::optional<Symbol> name = constant_text(key);
  if (object->kind == Object::Kind::Map) {
    if (!name) return table_lookup(heap_.read(object), key);
    const std::optional<Value> found = field(heap_.of(object), *name);
    // Code that did not run may have filled a table that outlives the call.
    const bool is_shared = outlives_call(*object) || object->site.function != frame_->function;
    if (!found) return is_shared ? heap_.join(null(), unknown()) : null();
    const bool is_flag = has(*found, Atom::Kind::Bool) || !is_resolved(*found);
    return is_flag && outlives_call(*object) ? heap_.join(*found, unknown()) : *found;
  }
  if (object->kind == Object::Kind::Class && !is_enum(object)) return heap_.of(object);
  if (name) return object_member(object, *name, span);
  return table_lookup(heap_.read(object), key);
}

/// A look-up by a key that is not one constant. A hit proves that the key is one of the table's.
Value Evaluator::table_lookup(const Object& table, Value key) {
  const bool probes = has(key, Atom::Kind::AnyToolName);
  const auto is_literal = [](const Atom& atom) {
    return is_exact(atom) || (atom.kind == Atom::Kind::Number && !atom.text.empty());
  };
  const bool keys_known = std::ranges::all_of(key.atoms, is_literal);
  Value found = table.others;
  for (const Member& entry : table.members) {
    if (probes) tool_name_tested(entry.name);
    if (!probes && (!keys_known || std::ranges::count(key.atoms, entry.name, &Atom::text) > 0))
      found = heap_.join(found, entry.value);
  }
  if (is_nothing(table.others) && is_nothing(table.spread))
    found = heap_.given(found, facts_when_listed(*this, key));
  // Code that did not run may have filled it, but a key that is found is still not the model's invention.
  if (is_nothing(found) && is_nothing(table.spread) && table.keyed && !key.taints.empty())
    return heap_.join(heap_.given(unknown(), facts_when_listed(*this, key)), null());
  if (!is_nothing(table.spread))
    found = heap_.join(found, heap_.join(unknown(), input_item(*this, table.spread, key)));
  return heap_.join(found, is_nothing(found) ? unknown() : null());
}

}  // namespace agentscan::eval
