#include "sighting_reader.hpp"

#include "agentscan/base/redact.hpp"
#include "agentscan/eval/select.hpp"

namespace agentscan::discover {

using eval::Atom;
using eval::Value;

SightingReader::SightingReader(eval::Evaluator& evaluator, const Sighting& sighting)
    : evaluator_(evaluator), sighting_(sighting) {
  evaluator.start_in(*site().unit);
}

eval::Site SightingReader::site() const {
  if (sighting_.call != nullptr) return sighting_.call->site;
  return sighting_.object->kind == eval::Object::Kind::Instance ? sighting_.object->type->site
                                                                : sighting_.object->site;
}

std::vector<Value> SightingReader::pick(const rules::Selectors& selectors, bool calls_methods) const {
  eval::Heap& heap = evaluator_.heap();
  std::vector<Value> picked;
  if (sighting_.call != nullptr) {
    for (const eval::Argument& argument : select(evaluator_, *sighting_.call, selectors))
      picked.push_back(argument.value);
  }
  // Options may also be assigned to what the call returned.
  eval::Object* holder = sighting_.call != nullptr ? heap.attached(sighting_.call) : sighting_.object;
  for (const rules::Selector& selector : holder != nullptr ? selectors : rules::Selectors()) {
    const std::string& name =
        selector.name.empty() && !selector.fields.empty() ? selector.fields.back() : selector.name;
    std::optional<Value> value = evaluator_.field(heap.of(holder), Symbol(name));
    if (value && calls_methods && sighting_.call == nullptr && is_callable(*value))
      value = evaluator_.call_maybe(*value, {});
    for (const std::string& field : selector.name.empty() ? std::vector<std::string>() : selector.fields) {
      value = value ? evaluator_.field(*value, Symbol(field)) : std::nullopt;
    }
    if (value) picked.push_back(*value);
  }
  std::erase_if(picked, [](Value value) {
    return std::ranges::all_of(value.atoms, [](const Atom& atom) { return atom.kind == Atom::Kind::Null; });
  });
  return picked;
}

std::vector<Value> SightingReader::values(const rules::Selectors& selectors) const {
  return pick(selectors, true);
}

model::Setting SightingReader::text(const rules::Selectors& selectors) const {
  model::Setting setting;
  for (const Value value : values(selectors)) {
    const auto written = std::ranges::find(value.atoms, Atom::Kind::Text, &Atom::kind);
    if (written != value.atoms.end() && !trim(written->text.view()).empty()) {
      std::string text;
      for (const char letter : trim(written->text.view()))
        text += letter == eval::kHole ? std::string("…") : std::string(1, letter);
      return {.presence = model::Presence::Set, .text = redact_secrets(text)};
    }
    const bool may_be_text = has(value, Atom::Kind::Unknown) || has(value, Atom::Kind::Library);
    if (may_be_text && !is_callable(value)) setting.presence = model::Presence::Unresolved;
  }
  return setting;
}

std::optional<std::string> SightingReader::name(const rules::Selectors& selectors) const {
  for (const Value value : values(selectors)) {
    for (const Symbol text : exact_texts(value)) {
      if (!text.empty()) return redact_secrets(text.view());
    }
  }
  return std::nullopt;
}

const char* SightingReader::name_identity(const rules::Selectors& selectors) const {
  for (const Value value : values(selectors)) {
    if (const std::vector<Symbol> texts = exact_texts(value); !texts.empty())
      return texts.front().view().data();
  }
  return nullptr;
}

model::Presence SightingReader::flag(const rules::Selectors& selectors) const {
  model::Presence presence = model::Presence::Absent;
  for (const Value value : pick(selectors, false)) {
    const auto is = [&](eval::Truth truth) {
      return std::ranges::all_of(value.atoms, [&](const Atom& atom) { return truth_of(atom) == truth; });
    };
    if (is(eval::Truth::True)) return model::Presence::Set;
    if (!is(eval::Truth::False)) presence = model::Presence::Unresolved;
  }
  return presence;
}

const eval::Schema* SightingReader::schema(const rules::Selectors& selectors) const {
  const eval::Schema* unresolved = nullptr;
  for (const Value value : values(selectors)) {
    if (has(value, Atom::Kind::Text) || is_callable(value)) continue;
    const eval::Schema* found = schema_of(evaluator_, value);
    if (found->type != eval::Schema::Type::Unresolved) return found;
    unresolved = found;
  }
  return unresolved;
}

Value SightingReader::handler() const {
  eval::Heap& heap = evaluator_.heap();
  const std::vector<Value> candidates = sighting_.application != nullptr
                                            ? std::vector{sighting_.application->arguments.front().value}
                                            : pick(sighting_.construct.row->handler, false);
  Value functions = sighting_.handler;
  for (Value candidate : candidates) {
    if (has(candidate, eval::Object::Kind::List) && sighting_.call == nullptr)
      candidate = evaluator_.any_item(candidate);
    if (has(candidate, eval::Object::Kind::Instance))
      candidate = evaluator_.field(candidate, Symbol("__call__")).value_or(Value{});
    functions = heap.join(functions, heap.filter_atoms({.atoms = candidate.atoms}, [](const Atom& atom) {
      return atom.kind == Atom::Kind::Bound ||
             (atom.kind == Atom::Kind::Function && !declaration_of(*atom.closure).is_abstract);
    }));
    // In a project's own class, the other methods with such names are steps of the first.
    if (sighting_.construct.row->shape && !is_nothing(functions)) break;
  }
  return functions;
}

const eval::Closure* closure_of(Value function) {
  for (const Atom& atom : function.atoms) {
    if (atom.kind == Atom::Kind::Function) return atom.closure;
    if (atom.kind == Atom::Kind::Bound) return closure_of(atom.call->receiver);
  }
  return nullptr;
}

}  // namespace agentscan::discover
