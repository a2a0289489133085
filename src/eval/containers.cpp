#include <set>

#include "agentscan/eval/schema.hpp"
#include "operations/operations.hpp"
#include "scopes.hpp"

namespace agentscan::eval {
namespace {

constexpr std::size_t kMaxItems = 1000;
constexpr std::size_t kMaxCharactersVisited = 64;

}  // namespace

Object* Evaluator::new_object(Object::Kind kind, Span span) {
  return heap_.make(Object{.kind = kind, .branch = branch_, .site = site(span)});
}

Value Evaluator::new_list(std::vector<Item> items, Span span) {
  const Value list = heap_.of(new_object(Object::Kind::List, span));
  add_items(list, std::move(items));
  return list;
}

Value Evaluator::from_document(const formats::Node& data, Span span) {
  ++steps_;
  if (data.is_null()) return null();
  if (const std::optional<bool> truth = data.boolean()) return boolean(*truth);
  if (data.is_string()) return heap_.text(data.text);
  if (data.is_scalar())
    return heap_.of(Atom{.kind = Atom::Kind::Number, .text = heap_.arena().keep(data.text)});
  Object* container = new_object(data.is_list() ? Object::Kind::List : Object::Kind::Map, span);
  container->keyed = data.is_map() && !semantics().has_plain_objects;
  for (const formats::Node& item : data.items)
    add_items(heap_.of(container), {{.value = from_document(item, span)}});
  for (const formats::Entry& entry : data.entries)
    store(container, heap_.arena().keep(entry.key), from_document(entry.value, span));
  return heap_.of(container);
}

void Evaluator::add_object_items(const Object& object, std::vector<Item>& all) {
  if (object.kind == Object::Kind::List) {
    all.insert(all.end(), object.items.begin(), object.items.end());
    return;
  }
  if (object.is_reply) {
    all.push_back({.value = object.others, .repeated = true});
    return;
  }
  const bool gives_pairs = object.keyed && !semantics_of(object.site.unit->ecosystem).iterates_over_keys;
  const auto entry = [&](Value key, Value value) {
    return gives_pairs ? new_list({{.value = key}, {.value = value}}) : key;
  };
  for (const Member& member : object.members) {
    all.push_back({.value = object.kind == Object::Kind::Class
                                ? member.value
                                : entry(heap_.text(member.name.view()), member.value)});
  }
  if (!is_nothing(object.others) || !is_nothing(object.spread)) {
    all.push_back({.value = entry(heap_.join(unknown(), input_item(*this, object.spread, {})), object.others),
                   .repeated = true});
  }
}

std::vector<Item> Evaluator::items(Value value) {
  std::vector<Item> all;
  Value rest = input_item(*this, value, {});
  std::size_t choices = 0;
  for (const Atom& atom : value.atoms) {
    if (atom.kind == Atom::Kind::Null || atom.truth == Truth::False) continue;
    ++choices;
    if (atom.kind == Atom::Kind::Object && atom.object()->kind != Object::Kind::Instance) {
      add_object_items(heap_.read(atom.object()), all);
    } else if (value.taints.empty() && is_exact(atom) && atom.text.view().size() <= kMaxCharactersVisited) {
      for (const char& letter : atom.text.view()) all.push_back({.value = heap_.text({&letter, 1})});
    } else {
      rest = heap_.join(rest, atom.kind == Atom::Kind::Library ? heap_.of(atom) : unknown());
    }
  }
  if (choices > 1) {
    // Lists that were built from one another share items, which would double at each step.
    std::set<std::pair<const Atom*, const Taint*>> seen;
    std::erase_if(all, [&](const Item& item) {
      return !seen.emplace(item.value.atoms.data(), item.value.taints.data()).second;
    });
    for (Item& item : all) item.optional = true;
  }
  steps_ += all.size();
  if (!is_nothing(rest))
    all.push_back({.value = rest.atoms.empty() ? heap_.join(rest, unknown()) : rest, .repeated = true});
  return all;
}

Value Evaluator::any_item(Value value) {
  Value any;
  for (const Item& item : items(value)) any = heap_.join(any, item.value);
  return is_nothing(any) ? unknown() : any;
}

void Evaluator::add_items(Value list, std::vector<Item> added, bool at_front) {
  // The facts may have lapsed by the time the list is used.
  for (Item& item : added) item.value = heap_.under(item.value, facts_);
  for (const Atom& atom : list.atoms) {
    // A list that a library object holds, such as an agent's handoffs.
    if (atom.kind == Atom::Kind::Library && atom.call() != nullptr && !atom.text.view().ends_with("()") &&
        purpose_ == Purpose::Discovery) {
      const Atom holder{.kind = Atom::Kind::Library, .text = Symbol("()"), .referent = atom.call()};
      set_member({.atoms = {&holder, 1}}, Symbol(last_step(atom.text.view())), new_list(added));
    }
    if (!is_object(atom, Object::Kind::List)) continue;
    Object& target = modify(atom.object());
    // A list from a branch that began later, and so has ended, gets these items whenever it is used.
    if (target.branch < branch_) {
      for (Item& item : added) {
        // What one branch adds comes together.
        if (!item.optional) item.group = branch_;
        item.optional = true;
        item.value = heap_.given(item.value, facts_);
      }
    }
    target.items.insert(at_front ? target.items.begin() : target.items.end(), added.begin(), added.end());
    while (target.items.size() > kMaxItems) {
      const Value last = target.items.back().value;
      target.items.pop_back();
      target.items.back() = {.value = heap_.join(target.items.back().value, last), .repeated = true};
    }
  }
}

void Evaluator::spread_into(Object* map, Value source) {
  const Branch branch(*this, source.atoms.size() == 1);
  Value open{.taints = source.taints};
  for (const Atom& atom : source.atoms) {
    std::vector<Member> members;
    if (atom.kind == Atom::Kind::Module && atom.unit() != nullptr) {
      members = module_members(*atom.unit());
    } else if (is_object(atom, Object::Kind::Map) || is_object(atom, Object::Kind::Instance)) {
      const Object& from = heap_.read(atom.object());
      members = from.members;
      open = heap_.join(open, from.spread);
      const Value others = from.others;
      Object& target = modify(map);
      target.others = heap_.join(target.others, others);
    } else if (atom.kind == Atom::Kind::Library && atom.call() != nullptr &&
               terms().has(rules::CodeTerm::ToolMaps, atom.text.view())) {
      Object& target = modify(map);
      target.others = heap_.join(target.others, heap_.of(atom));
    } else if ((atom.kind == Atom::Kind::Unknown || atom.kind == Atom::Kind::Library) &&
               atom.truth != Truth::False) {
      open = heap_.join(open, unknown());
    }
    for (const Member& entry : members) store(map, entry.name, entry.value);
  }
  if (is_nothing(open)) return;
  // What is spread later overrides what is there.
  for (const Member& entry : std::vector(heap_.read(map).members)) {
    const Branch maybe(*this);
    const bool is_described = open.taints.empty() || open.taints.front().schema == nullptr ||
                              open.taints.front().schema->properties.empty() ||
                              find_property(open.taints.front().schema, entry.name) != nullptr;
    const std::optional<Value> own =
        is_described && (!has(source, Atom::Kind::Object) || !source.taints.empty()) ? field(open, entry.name)
                                                                                     : std::nullopt;
    if (own) store(map, entry.name, heap_.join(entry.value, *own));
  }
  Object& target = modify(map);
  target.spread = heap_.join(target.spread, open);
}

}  // namespace agentscan::eval
