#include "agentscan/eval/schema.hpp"
#include "operations/operations.hpp"
#include "scopes.hpp"

namespace agentscan::eval {
namespace {

constexpr std::uint32_t kMaxOriginDepth = 5;
constexpr std::size_t kMaxObjectsSearched = 48;

/// A list that is filled only with what passed a test is not empty only if something passed.
Facts facts_when_filled(Heap& heap, const Atom& atom) {
  if (!is_object(atom, Object::Kind::List) || heap.is_frozen(atom.object()->serial)) return {};
  std::optional<Facts> facts;
  for (const Item& item : atom.object()->items) {
    for (const Atom& held : item.value.atoms) include(heap.arena(), facts, held.given);
  }
  return facts.value_or(Facts());
}

/// A list of the items that fail a test, such as the private addresses among some, is empty only if all pass.
Facts facts_when_unfilled(Heap& heap, const Atom& atom) {
  std::vector<Fact> facts;
  for (const Fact& fact : facts_when_filled(heap, atom)) {
    if (has(fact.guard, Mark::SeenPrivate))
      facts.push_back({.origin = fact.origin, .guard = marked(Mark::SeenPublic)});
  }
  return both(heap.arena(), heap.arena().copy<Fact>(facts),
              atom.object() != nullptr ? atom.object()->when_empty : Facts());
}

void apply_schema(Taint& taint, const Schema* schema) {
  taint.schema = schema;
  if (schema != nullptr) taint.guard |= schema->guard;
}

}  // namespace

Value Evaluator::input(Symbol name, const Schema* schema, const Site& site, model::SourceKind source) {
  Arena& arena = heap_.arena();
  const Taint taint{
      .origin = arena.make(Origin{.id = ++origin_count_, .name = name, .source = source}),
      .raw = true,
      .trace = arena.make(
          Step{.kind = Step::Kind::Source, .time = heap_.next_serial(), .site = site, .name = name})};
  return validated({.atoms = unknown().atoms, .taints = {arena.make(taint), 1}}, schema);
}

Value Evaluator::validated(Value value, const Schema* schema) {
  if (schema == nullptr || schema->type == Schema::Type::Unresolved || schema->type == Schema::Type::Any ||
      depth_ > kMaxDepth)
    return value;
  const Override depth(depth_, depth_ + 1);
  const Value checked = heap_.change_taints(value, [&](Taint& taint) { apply_schema(taint, schema); });
  if (schema->model == nullptr && (schema->properties.empty() || !has(value, Object::Kind::Map)))
    return checked;

  Object* record = new_object(schema->model != nullptr ? Object::Kind::Instance : Object::Kind::Map);
  record->type = schema->model;
  spread_into(record, checked);
  for (Member& entry : record->members)
    entry.value = validated(entry.value, find_property(schema, entry.name));
  record->spread = heap_.change_taints(record->spread, [&](Taint& taint) { apply_schema(taint, schema); });
  // A model may be left out, and a test for that must go both ways.
  return heap_.join(heap_.of(record), null());
}

void Evaluator::assume_valid(Value value, const Schema* schema) {
  for (const Taint& taint : value.taints) {
    if (!taint.raw) continue;
    assume({heap_.arena().make(Fact{.origin = taint.origin, .guard = schema->guard}), 1});
    for (const Property& property : schema->properties) {
      const Fact fact{.origin = field_origin(taint.origin, property.name), .guard = property.schema->guard};
      if (fact.guard != Guard{} && fact.origin != taint.origin) assume({heap_.arena().make(fact), 1});
    }
  }
}

Guard Evaluator::probe(Value validator, bool by_verdict, Symbol field) {
  const Speculation apart(*this);
  const Override thorough(purpose_, Purpose::Flow);
  const Override<std::optional<std::uint64_t>> detour(detour_limit_, std::nullopt);
  const Value sample = input({}, nullptr, site({}));
  const std::array arguments{Argument{.value = sample}, Argument{.value = unknown()}};
  const Value result = call(validator, arguments);
  if (!alive_) return {};
  const Origin* origin = sample.taints.front().origin;
  if (!field.empty()) return guard_of(facts_, field_origin(origin, field));
  if (by_verdict)
    return guard_of(both(heap_.arena(), facts_, test(result).if_true.value_or(Facts())), origin);
  Guard returned = result.taints.empty() ? Guard{} : kHarmless;
  for (const Taint& taint : result.taints) returned = either(returned, taint.guard);
  return returned | guard_of(facts_, origin);
}

const Origin* Evaluator::field_origin(const Origin* parent, Symbol name) {
  if (parent->depth == kMaxOriginDepth) return parent;
  const Origin*& origin = field_origins_[{parent, name.view()}];
  if (origin == nullptr)
    origin = heap_.arena().make(
        Origin{.id = ++origin_count_, .depth = parent->depth + 1, .name = name, .parent = parent});
  return origin;
}

/// A test of part of the input says nothing about the rest, but does cover the variable that holds the part.
Value Evaluator::with_own_origins(Value value, const ir::Variable& variable) {
  const auto is_part = [](const Taint& taint) {
    return taint.view == View::Part && taint.guard.cleared != model::kEverySink &&
           !taint.origin->is_beyond_guards;
  };
  if (std::ranges::none_of(value.taints, is_part)) return value;
  return heap_.change_taints(value, [&](Taint& taint) {
    if (!is_part(taint)) return;
    const Origin* whole = whole_of(taint.origin);
    const Origin*& origin = part_origins_[{whole, &variable}];
    if (origin == nullptr)
      origin = heap_.arena().make(
          Origin{.id = ++origin_count_, .depth = whole->depth, .parent = whole, .is_part = true});
    // The variable may have held another part before, which passed a test that this one has not.
    if (guard_of(facts_, origin) != guard_of_part(guard_of(facts_, whole)))
      origin = heap_.arena().make(
          Origin{.id = ++origin_count_, .depth = whole->depth, .parent = whole, .is_part = true});
    // A part that a sanitiser returned keeps what the sanitiser gave it.
    if (is_cleared(guard_of(facts_, taint.origin), model::SinkKind::Argument))
      taint.guard = guard_of_part(taint.guard);
    taint.origin = origin;
    taint.view = View::Whole;
  });
}

Value Evaluator::input_member(Value value, Symbol name, Span span) {
  Value picked = heap_.change_taints({.taints = value.taints}, [&](Taint& taint) {
    if (!taint.raw) {
      // A member of something derived from the input shows only part of it.
      if (taint.view != View::Host) taint.view = View::Part;
      // An address inside a library's answer comes from whoever answered.
      if (taint.uncertain) taint.guard |= clears(model::SinkKind::Url);
      if (root_of(*taint.origin).source == model::SourceKind::ModelReply &&
          terms().has(rules::CodeTerm::ReplyNumberMembers, name.view()))
        taint.guard = kHarmless;
      return;
    }
    taint.origin = field_origin(taint.origin, name);
    apply_schema(taint, find_property(taint.schema, name));
    if (span.end != 0) taint.trace = step(Step::Kind::Picked, taint, span, name);
  });
  if (picked.taints.size() == 1 && picked.taints.front().raw && picked.taints.front().schema != nullptr &&
      picked.taints.front().schema->model != nullptr) {
    return validated({.atoms = unknown().atoms, .taints = picked.taints}, picked.taints.front().schema);
  }
  return picked;
}

Value input_item(Evaluator& evaluator, Value value, Value key) {
  if (value.taints.empty()) return {};
  const bool picks_one = key.atoms.size() == 1 && key.atoms.front().kind == Atom::Kind::Number &&
                         !key.atoms.front().text.empty();
  return evaluator.heap().change_taints({.taints = value.taints}, [&](Taint& taint) {
    if (taint.raw) apply_schema(taint, taint.schema != nullptr ? taint.schema->element : nullptr);
    if (taint.origin->is_table && !key.atoms.empty() && key.taints.empty()) taint.view = View::Part;
    // A test of one item says nothing about the others.
    if (picks_one && taint.view == View::Whole)
      taint.view = key.atoms.front().text == "0" ? View::Head : View::Part;
  });
}

const Step* Evaluator::step(Step::Kind kind, const Taint& taint, Span span, Symbol name) {
  return heap_.arena().make(Step{
      .kind = kind, .time = heap_.next_serial(), .site = site(span), .name = name, .previous = taint.trace});
}

std::vector<Taint> Evaluator::taints_within(Value value) {
  std::vector<Taint> taints;
  if (origin_count_ == 0) return taints;
  std::vector<const Object*> objects;
  const auto visit = [&](Value held) {
    for (Taint taint : held.taints) {
      taint.guard |= guard_of(facts_, taint.origin);
      heap_.gather(taints, taint);
    }
    for (const Atom& atom : held.atoms) {
      if (atom.kind != Atom::Kind::Object || atom.object()->kind == Object::Kind::Class ||
          objects.size() == kMaxObjectsSearched)
        continue;
      const Object* object = &heap_.read(atom.object());
      // A frozen object that this run has not written holds no input.
      const bool is_untouched = heap_.is_frozen(object->serial) && object == atom.object();
      if (!is_untouched && !object->is_reply && std::ranges::count(objects, object) == 0)
        objects.push_back(object);
    }
  };
  visit(value);
  for (std::size_t at = 0; at < objects.size(); ++at) {  // NOLINT(modernize-loop-convert): it grows.
    const Object& object = *objects[at];
    for (const Item& item : object.items) visit(item.value);
    for (const Member& entry : object.members) visit(entry.value);
    visit(object.others);
    visit(object.spread);
    steps_ += 1 + ((object.items.size() + object.members.size()) / 4);
  }
  return taints;
}

Outcomes Evaluator::test(Value condition) {
  Outcomes outcomes;

  for (const Atom& atom : condition.atoms) {
    const Truth truth = truth_of(atom);
    if (truth != Truth::False)
      include(heap_.arena(), outcomes.if_true,
              both(heap_.arena(), atom.given, facts_when_filled(heap_, atom)));
    if (truth != Truth::True)
      include(heap_.arena(), outcomes.if_false,
              both(heap_.arena(), atom.given, facts_when_unfilled(heap_, atom)));
  }
  if (condition.atoms.empty()) outcomes = {.if_true = Facts(), .if_false = Facts()};
  if (outcomes.if_false)
    outcomes.if_false = both(heap_.arena(), *outcomes.if_false, facts_when_empty(*this, condition));
  return outcomes;
}

Value Evaluator::verdict(const Outcomes& outcomes) {
  if (outcomes.if_true && outcomes.if_false && outcomes.if_true->empty() && outcomes.if_false->empty())
    return any_boolean();
  return heap_.join(outcomes.if_true ? heap_.given(boolean(true), *outcomes.if_true) : Value{},
                    outcomes.if_false ? heap_.given(boolean(false), *outcomes.if_false) : Value{});
}

}  // namespace agentscan::eval
