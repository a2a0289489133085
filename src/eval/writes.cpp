// Writing members and items.

#include "agentscan/base/text.hpp"
#include "agentscan/eval/schema.hpp"
#include "operations/operations.hpp"
#include "scopes.hpp"

namespace agentscan::eval {
namespace {

constexpr std::size_t kMaxMembers = 2000;

/// Whether a new value is the old input again, checked or cleaned.
bool refines(Value old, Value replacement) {
  return !old.taints.empty() && std::ranges::all_of(old.taints, [&](const Taint& taint) {
    return std::ranges::count(replacement.taints, taint.origin, &Taint::origin) > 0;
  });
}

/// As in `if relative(path): path = join(base, path)`, where an absolute path stays as it was.
bool only_moves_relative_path(Value old, Value replacement) {
  return std::ranges::any_of(replacement.taints, [&](const Taint& taint) {
    return has(taint.guard, Mark::NotAbsolute) && !is_cleared(taint.guard, model::SinkKind::Path) &&
           std::ranges::any_of(old.taints, [&](const Taint& earlier) {
             return earlier.origin == taint.origin && !has(earlier.guard, Mark::NotAbsolute);
           });
  });
}

}  // namespace

Object& Evaluator::modify(Object* object) {
  if (object->kind == Object::Kind::List || object->kind == Object::Kind::Map)
    oldest_write_ = std::min(oldest_write_, object->serial);
  return heap_.write(object);
}

Object* Evaluator::attachment(const Atom& atom, bool create) {
  const void* owner = nullptr;
  if (atom.kind == Atom::Kind::Function) owner = atom.closure();
  if (atom.kind == Atom::Kind::Library && atom.text.view().ends_with("()")) owner = atom.call();
  if (owner == nullptr) return nullptr;
  Object* extra = heap_.attached(owner);
  if (extra == nullptr && create) {
    extra = new_object(Object::Kind::Map);
    heap_.attach(owner, extra);
  }
  return extra;
}

void Evaluator::store(Object* object, Symbol name, Value value) {
  Object& target = modify(object);
  const bool is_certain = target.branch == branch_;
  const auto present = std::ranges::find(target.members, name, &Member::name);
  if (present != target.members.end()) {
    const bool replaces =
        is_certain || (refines(present->value, value) && !only_moves_relative_path(present->value, value));
    present->value = replaces ? value : heap_.join(present->value, value);
  } else if (target.members.size() < kMaxMembers) {
    const Value spread = target.spread;
    target.members.push_back({.name = name, .value = is_certain ? value : heap_.join(value, null())});
    // A record that was decoded from input holds its fields in its spread.
    if (is_certain || spread.taints.empty() || value.taints.empty()) return;
    const Value old = field(spread, name).value_or(Value{});
    if (only_moves_relative_path(old, value)) modify(object).members.back().value = heap_.join(old, value);
  } else {
    target.others = heap_.join(target.others, value);
  }
}

/// No name in such a function need point to the SDK, as it calls the original through a variable.
void Evaluator::note_replacement(const Atom& library, Symbol method, Value replacement) {
  if (!has(replacement, Atom::Kind::Function) ||
      catalogue_.constructs_called(ecosystem(), library_step(library, method).text.view()).empty())
    return;
  for (const Atom& atom : replacement.atoms) {
    if (atom.closure() != nullptr) history_of(declaration_of(*atom.closure())).replaces_sdk_method = true;
  }
}

void Evaluator::set_member(Value target, Symbol name, Value value) {
  const Branch branch(*this, target.atoms.size() == 1);
  for (const Atom& atom : target.atoms) {
    Object* object = atom.kind == Atom::Kind::Object ? atom.object() : attachment(atom, true);
    if (atom.kind == Atom::Kind::Library && purpose_ == Purpose::Discovery)
      note_replacement(atom, name, value);
    // A setting of a setting, such as `server.settings.host`.
    if (object == nullptr && atom.kind == Atom::Kind::Library && atom.call() != nullptr &&
        purpose_ == Purpose::Discovery) {
      object = new_object(Object::Kind::Map);
      object->spread = heap_.of(atom);
      store(attachment({.kind = Atom::Kind::Library, .text = Symbol("()"), .referent = atom.call()}, true),
            Symbol(last_step(atom.text.view())), heap_.of(object));
    }
    if (object != nullptr) store(object, name, value);
  }
  // Input has no object to write to, so what replaces one of its fields becomes a fact about that field.
  for (const Taint& taint : target.taints) {
    if (!taint.raw) continue;
    Fact fact{.origin = field_origin(taint.origin, name), .guard = kHarmless};
    for (const Taint& written : taints_within(value)) fact.guard = either(fact.guard, written.guard);
    if (fact.origin != taint.origin) assume({heap_.arena().make(fact), 1});
  }
}

void Evaluator::set_index(Value target, Value key, Value value) {
  const bool is_number = key.atoms.size() == 1 && key.atoms.front().kind == Atom::Kind::Number &&
                         !key.atoms.front().text.empty();
  if (has(target, Object::Kind::List)) {
    add_items(target, {{.value = value, .optional = true}});
  } else if (constant_text(key) || is_number) {
    set_member(target, key.atoms.front().text, value);
  } else {
    const std::vector<Symbol> names = exact_texts(key);
    for (const Atom& atom : target.atoms) {
      if (atom.kind != Atom::Kind::Object) continue;
      const Branch branch(*this);
      for (const Symbol name : names) store(atom.object(), name, value);
      if (!names.empty()) continue;
      Object& map = modify(atom.object());
      map.others = heap_.join(map.others, value);
    }
  }
}

}  // namespace agentscan::eval
