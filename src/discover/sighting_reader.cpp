#include "sighting_reader.hpp"

#include "agentscan/base/redact.hpp"
#include "agentscan/eval/select.hpp"
#include "agentscan/eval/text_context.hpp"
#include "options.hpp"

namespace agentscan::discover {

using eval::Atom;
using eval::Value;

namespace {

/// The method that is run when an object or class is given as a handler.
Value callable_part(eval::Evaluator& evaluator, Value given, std::optional<std::string> method) {
  if (has(given, eval::Object::Kind::List)) {
    const std::vector<eval::Item> pair = evaluator.items(given);
    const std::optional<Symbol> second = pair.size() == 2 ? constant_text(pair[1].value) : std::nullopt;
    if (!second) return given;
    given = pair[0].value;
    method = second->str();
  }
  Value found = has(given, Atom::Kind::Object) || method ? Value{} : given;
  for (const Atom& atom : given.atoms) {
    if (!is_object(atom, eval::Object::Kind::Instance) && !is_object(atom, eval::Object::Kind::Class))
      continue;
    const Value object =
        atom.object()->type != nullptr ? evaluator.heap().of(atom) : evaluator.sample_instance(atom.object());
    for (const std::string& name :
         method ? std::vector{*method} : std::vector<std::string>{"__call__", "__invoke"})
      found = evaluator.heap().join(found, evaluator.field(object, Symbol(name)).value_or(Value{}));
  }
  return is_nothing(found) ? given : found;
}

}  // namespace

SightingReader::SightingReader(eval::Evaluator& evaluator, const Sighting& sighting)
    : evaluator_(evaluator), sighting_(sighting) {
  evaluator.start_in(*site().unit);
}

eval::Site SightingReader::site() const {
  if (sighting_.call != nullptr) return sighting_.call->site;
  return sighting_.object->kind == eval::Object::Kind::Instance ? sighting_.object->type->site
                                                                : sighting_.object->site;
}

std::optional<eval::Site> SightingReader::description_site(const rules::Selectors& name) const {
  for (rules::Selector selector : sighting_.call != nullptr ? name : rules::Selectors()) {
    if (selector.fields.empty() || selector.from == rules::Selector::From::Annotation ||
        !this->name({selector}))
      continue;
    selector.fields.pop_back();
    for (const Value value : values({selector})) {
      const auto* built = std::ranges::find_if(value.atoms, [](const Atom& atom) {
        return atom.kind == Atom::Kind::Library && atom.call() != nullptr && !atom.is_type;
      });
      if (built != value.atoms.end()) return built->call()->site;
    }
  }
  return std::nullopt;
}

std::vector<Value> SightingReader::pick(const rules::Selectors& selectors, bool calls_methods) const {
  eval::Heap& heap = evaluator_.heap();
  std::vector<Value> picked;
  if (sighting_.call != nullptr) {
    for (const eval::Argument& argument : select(evaluator_, *sighting_.call, selectors))
      picked.push_back(argument.value);
  }
  if (sighting_.base_call != nullptr && !sighting_.construct.row->shape) {
    for (const eval::Argument& argument : select(evaluator_, *sighting_.base_call, selectors))
      picked.push_back(argument.value);
  }
  // Options may also be assigned to what the call returned.
  eval::Object* holder = sighting_.call != nullptr ? heap.attached(sighting_.call) : sighting_.object;
  for (const rules::Selector& selector : selectors) {
    const bool is_annotation = selector.from == rules::Selector::From::Annotation;
    if (holder == nullptr && !is_annotation) continue;
    const std::string& name =
        selector.name.empty() && !selector.fields.empty() ? selector.fields.back() : selector.name;
    std::optional<Value> value =
        is_annotation ? annotation(name) : evaluator_.field(heap.of(holder), Symbol(name));
    if (value && calls_methods && sighting_.call == nullptr && is_callable(*value))
      value =
          evaluator_.call_maybe(*value, eval::semantics_of(site().unit->ecosystem).descriptors_take_arguments
                                            ? eval::unknown_arguments()
                                            : eval::Arguments());
    for (const std::string& field :
         selector.name.empty() ? std::span<const std::string>() : selector.fields) {
      value = value ? setting_of(evaluator_, *value, field) : std::nullopt;
    }
    if (value) picked.push_back(*value);
  }
  return picked;
}

std::vector<Value> SightingReader::values(const rules::Selectors& selectors) const {
  std::vector<Value> picked = pick(selectors, true);
  std::erase_if(picked, [](Value value) {
    return std::ranges::all_of(value.atoms, [](const Atom& atom) { return atom.kind == Atom::Kind::Null; });
  });
  return picked;
}

model::Setting SightingReader::text(const rules::Selectors& selectors) const {
  model::Setting setting;
  for (const Value value : values(selectors)) {
    const auto* written = std::ranges::find(value.atoms, Atom::Kind::Text, &Atom::kind);
    if (written != value.atoms.end() && !trim(written->text.view()).empty()) {
      return {.presence = model::Presence::Set,
              .text = redact_secrets(eval::with_ellipses(trim(written->text.view())))};
    }
    const bool may_be_text = has(value, Atom::Kind::Unknown) || has(value, Atom::Kind::Library);
    if (may_be_text && !is_callable(value)) setting.presence = model::Presence::Unresolved;
  }
  return setting;
}

std::optional<std::string> SightingReader::name(const rules::Selectors& selectors) const {
  for (const Value value : values(selectors)) {
    for (const Symbol text : exact_texts(value)) {
      if (!trim(text.view()).empty()) return redact_secrets(trim(text.view()));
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

model::Options SightingReader::options() const {
  model::Options options;
  for (const rules::OptionRow& row : sighting_.construct.row->options) {
    options[row.name] = read_option(evaluator_, row, pick(row.at, false));
    // Making the call is what sets it.
    if (row.at.empty() && sighting_.construct.row->makes == rules::Construct::Amendment)
      options[row.name].is_default = false;
  }
  return options;
}

std::optional<Value> SightingReader::annotation(std::string_view name) const {
  const auto among = [&](const std::vector<ir::NodeId>& annotations, eval::Frame* frame,
                         eval::Object* owner) -> std::optional<Value> {
    const ir::Module& module = frame->unit->module;
    for (const ir::NodeId id : annotations) {
      if (module.nodes[id].kind == ir::Kind::Call &&
          text_of(module, children(module, module.nodes[id])[0]) == name)
        return evaluator_.evaluate_annotation(frame, id, owner);
    }
    return std::nullopt;
  };
  if (eval::Object* type = sighting_.object != nullptr ? sighting_.object->type : nullptr) {
    if (const std::optional<Value> own = among(type->declaration->annotations, type->frame, type)) return own;
  }
  const eval::Closure* closure = closure_of(handler());
  return closure == nullptr ? std::nullopt
                            : among(declaration_of(*closure).annotations, closure->frame, closure->owner);
}

std::optional<Value> SightingReader::marked_input() const {
  if (sighting_.application == nullptr || !picks_self(sighting_.construct.row->schema)) return std::nullopt;
  const Value subject = sighting_.application->arguments.front().value;
  return has(subject, eval::Object::Kind::Class) ? std::optional(subject) : std::nullopt;
}

const eval::Schema* SightingReader::schema(const rules::Selectors& selectors) const {
  if (const std::optional<Value> type = marked_input()) return schema_of(evaluator_, *type);
  if (sighting_.object != nullptr && sighting_.object->type != nullptr && picks_self(selectors))
    return schema_of(evaluator_, evaluator_.heap().of(sighting_.object->type));
  const eval::Schema* unresolved = nullptr;
  for (const Value value : values(selectors)) {
    const bool is_json = trim(constant_text(value).value_or(Symbol()).view()).starts_with('{');
    if ((has(value, Atom::Kind::Text) && !is_json) || is_callable(value)) continue;
    const eval::Schema* found = schema_of(evaluator_, value);
    if (found->type != eval::Schema::Type::Unresolved) return found;
    unresolved = found;
  }
  return unresolved;
}

std::vector<Value> SightingReader::given_as_handler() const {
  if (const std::optional<Value> type = marked_input()) {
    for (const rules::Selector& selector : sighting_.construct.row->handler) {
      const std::optional<Value> method = evaluator_.field(*type, Symbol(selector.name));
      if (method && is_callable(*method)) return {*method};
    }
    return {};
  }
  if (sighting_.application != nullptr) return {sighting_.application->arguments.front().value};
  return pick(sighting_.construct.row->handler, false);
}

Value SightingReader::stand_in() const {
  const std::vector<Value> candidates = given_as_handler();
  for (const Value candidate : sighting_.call != nullptr ? candidates : std::vector<Value>()) {
    for (const Atom& atom : candidate.atoms) {
      const bool is_described =
          atom.kind == Atom::Kind::Library && !atom.is_type &&
          evaluator_.catalogue().call(site().unit->ecosystem, atom.text.view()) != nullptr;
      if (is_described || is_object(atom, eval::Object::Kind::Class)) return evaluator_.heap().of(atom);
    }
  }
  return {};
}

Value SightingReader::handler() const {
  eval::Heap& heap = evaluator_.heap();
  const std::vector<Value> candidates = given_as_handler();
  Value functions = sighting_.handler;
  for (Value candidate : candidates) {
    if (has(candidate, eval::Object::Kind::List) && sighting_.call == nullptr)
      candidate = evaluator_.any_item(candidate);
    candidate = callable_part(evaluator_, candidate, name(sighting_.construct.row->handler_name));
    functions = heap.join(functions, heap.filter_atoms({.atoms = candidate.atoms}, [](const Atom& atom) {
      return atom.kind == Atom::Kind::Bound ||
             (atom.kind == Atom::Kind::Function && !declaration_of(*atom.closure()).is_abstract);
    }));
    // In a project's own class, the other methods with such names are steps of the first.
    if (sighting_.construct.row->shape && !is_nothing(functions)) break;
  }
  return functions;
}

rules::Selectors named(std::initializer_list<std::string_view> names) {
  rules::Selectors selectors;
  for (const std::string_view name : names)
    selectors.push_back({.from = rules::Selector::From::Name, .name = std::string(name)});
  return selectors;
}

bool picks_self(const rules::Selectors& selectors) {
  return std::ranges::any_of(selectors, [](const rules::Selector& selector) {
    return selector.from == rules::Selector::From::Receiver && selector.fields.empty();
  });
}

const eval::Closure* closure_of(Value function) {
  for (const Atom& atom : function.atoms) {
    if (atom.kind == Atom::Kind::Function) return atom.closure();
    if (atom.kind == Atom::Kind::Bound) return closure_of(atom.call()->receiver);
  }
  return nullptr;
}

}  // namespace agentscan::discover
