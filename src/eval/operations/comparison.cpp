#include "agentscan/eval/schema.hpp"
#include "operations.hpp"
#include "regex_shape.hpp"

namespace agentscan::eval {
namespace {

bool is_scalar(const Atom& atom) {
  return atom.kind == Atom::Kind::Null || is_exact(atom) ||
         (atom.kind == Atom::Kind::Bool && atom.truth != Truth::Unknown) ||
         (atom.kind == Atom::Kind::Number && !atom.text.empty());
}

Truth are_equal(const Atom& left, const Atom& right) {
  if ((left.is_present && right.kind == Atom::Kind::Null) ||
      (right.is_present && left.kind == Atom::Kind::Null))
    return Truth::False;
  const Truth left_truth = truth_of(left);
  const Truth right_truth = truth_of(right);
  if (left_truth != Truth::Unknown && right_truth != Truth::Unknown && left_truth != right_truth)
    return Truth::False;
  if (left.kind == Atom::Kind::AnyToolName || right.kind == Atom::Kind::AnyToolName) return Truth::Unknown;
  if (left.kind == Atom::Kind::Null && right.kind != Atom::Kind::Unknown && right.kind != Atom::Kind::Library)
    return right.kind == left.kind ? Truth::True : Truth::False;
  if (right.kind == Atom::Kind::Null && left.kind != Atom::Kind::Unknown && left.kind != Atom::Kind::Library)
    return Truth::False;
  if (!is_scalar(left) || !is_scalar(right) || left.kind != right.kind) return Truth::Unknown;
  return left.text == right.text && left_truth == right_truth ? Truth::True : Truth::False;
}

void add_facts(Arena& arena, std::optional<Facts>& side, Facts facts) {
  if (side) side = both(arena, *side, facts);
}

bool names_harmless_type(Value value) {
  const Symbol name = constant_text(value).value_or(Symbol());
  return name == "number" || name == "boolean" || name == "bigint" || name == "undefined";
}

/// What it says about input that it is, or is not, equal to a value that the code chose.
void judge_equality(Evaluator& evaluator, Value input, Value other, Outcomes& outcomes) {
  if (input.taints.empty()) return;
  Arena& arena = evaluator.heap().arena();
  add_facts(arena, outcomes.if_true, facts_about(evaluator, input, [&](const Taint& taint) {
              // Equal to a cleaned copy of itself, it is as clean as that copy.
              if (const auto* copy = std::ranges::find_if(other.taints,
                                                          [&](const Taint& one) {
                                                            return one.origin == taint.origin ||
                                                                   (one.origin->is_part &&
                                                                    one.origin->parent == taint.origin);
                                                          });
                  copy != other.taints.end())
                return taint.view == View::Whole ? copy->guard : Guard{};
              return taint.view == View::TypeName && names_harmless_type(other) ? kHarmless : Guard{};
            }));
  if (!other.taints.empty()) return;
  add_facts(arena, outcomes.if_true,
            has(other, Atom::Kind::Null) && !is_resolved(other) ? facts_when_empty(evaluator, input)
                                                                : facts_when_listed(evaluator, input));
  if (other.atoms.size() != 1) return;
  const std::string_view text = other.atoms.front().text.view();
  add_facts(arena, outcomes.if_false, facts_about(evaluator, input, [&](const Taint& taint) {
              if (taint.view == View::Host) return host_differs_from(text);
              if (taint.view == View::Ancestors) return marked(Mark::SeenOutside);
              // What the schema makes a string is never anything else.
              if (taint.view == View::TypeName && text == "string" && taint.schema != nullptr &&
                  taint.schema->type == Schema::Type::String)
                return kHarmless;
              if (text == ".." && (taint.view == View::Piece || taint.view == View::Part))
                return marked(Mark::NoDotDot);
              return text == "-" && taint.view == View::Head ? clears(model::SinkKind::Argument) : Guard{};
            }));
}

void report_tool_names(Evaluator& evaluator, Value probe, Value names) {
  if (!has(probe, Atom::Kind::AnyToolName)) return;
  for (const Symbol name : exact_texts(names)) evaluator.tool_name_tested(name);
}

Outcomes test_membership(Evaluator& evaluator, const Object& collection, Value self, Value item) {
  Arena& arena = evaluator.heap().arena();
  std::vector<Item> members = collection.items;
  for (const Member& entry : collection.members)
    members.push_back({.value = collection.kind == Object::Kind::Class
                                    ? entry.value
                                    : evaluator.heap().text(entry.name.view())});
  // The collection may hold more than we saw, so a miss is never certain, and a hit always possible.
  Outcomes outcomes{.if_true = Facts(), .if_false = Facts()};
  for (const Item& member : members) {
    const Outcomes equal = test_equal(evaluator, item, member.value);
    if (!equal.if_false && !member.optional) return {.if_true = Facts()};
    add_facts(arena, outcomes.if_false, equal.if_false.value_or(Facts()));
  }
  const bool is_fixed = collection.kind == Object::Kind::List && !members.empty() &&
                        std::ranges::all_of(members, [](const Item& member) {
                          return constant_text(member.value).has_value();
                        });
  const std::optional<Symbol> name = constant_text(item);
  if (is_fixed && name &&
      std::ranges::none_of(members, [&](const Item& member) { return constant_text(member.value) == name; }))
    outcomes.if_true.reset();
  if (item.taints.empty() || !evaluator.taints_within(self).empty()) return outcomes;
  add_facts(arena, outcomes.if_true, facts_when_listed(evaluator, item));
  add_facts(arena, outcomes.if_false, facts_about(evaluator, item, [&](const Taint& taint) {
              const bool is_command_word = taint.view == View::Head || taint.view == View::Piece;
              return is_command_word && !members.empty()
                         ? marked(Mark::WordDenyList) | marked(Mark::OptionDenyList)
                         : Guard{};
            }));
  return outcomes;
}

Outcomes test_substring(Evaluator& evaluator, Value text, Value part) {
  const std::optional<Symbol> whole = constant_text(text);
  const std::optional<Symbol> sought = constant_text(part);
  if (whole && sought)
    return contains(whole->view(), sought->view()) ? Outcomes{.if_true = Facts()}
                                                   : Outcomes{.if_false = Facts()};
  if (text.taints.empty()) {
    const Alphabet allowed = alphabet_of(whole.value_or(Symbol()).view());
    const Facts passed =
        whole
            ? facts_about(evaluator, part, [&](const Taint&) { return guard_for_alphabet(allowed, allowed); })
            : facts_when_listed(evaluator, part);
    return {.if_true = passed, .if_false = Facts()};
  }
  if (!part.taints.empty()) return {.if_true = Facts(), .if_false = Facts()};
  return {.if_true = facts_about(evaluator, text,
                                 [&](const Taint& taint) {
                                   if (taint.view == View::Ancestors) return inside_base(taint);
                                   return taint.view == View::Host ? marked(Mark::HostPrefix) : Guard{};
                                 }),
          .if_false = facts_about(evaluator, text, [&](const Taint& taint) {
            const std::string_view missing = sought.value_or(Symbol()).view();
            if (taint.view == View::Ancestors) return marked(Mark::SeenOutside);
            if (taint.view == View::Host) return host_differs_from(missing);
            if (taint.view == View::Relative && missing.starts_with("..")) return inside_base(taint);
            if (host_differs_from(missing) != Guard{}) return marked(Mark::HostDenyList);
            return sought ? guard_for_missing(missing) : marked(Mark::WordDenyList);
          })};
}

}  // namespace

Facts facts_when_empty(Evaluator& evaluator, Value value) {
  return facts_about(evaluator, value, [](const Taint& taint) {
    if (taint.view == View::Relative) return inside_base(taint);
    // A cleaned copy may be empty when the input is not.
    return taint.view == View::Whole && !taint.joined && (taint.raw || taint.guard == Guard{}) ? kHarmless
                                                                                               : Guard{};
  });
}

Facts facts_when_listed(Evaluator& evaluator, Value value) {
  return facts_about(evaluator, value, [](const Taint& taint) {
    switch (taint.view) {
      case View::Whole:
      case View::Piece: return kHarmless;
      case View::Head: return marked(Mark::CommandPrefix);
      case View::Host:
        return taint.guard.cleared == model::kEverySink ? Guard{} : clears(model::SinkKind::Url);
      case View::Scheme: return marked(Mark::SchemeOnly) | clears(model::SinkKind::Argument);
      case View::Relative:
      case View::Ancestors: return inside_base(taint);
      default: return Guard{};
    }
  });
}

Outcomes test_equal(Evaluator& evaluator, Value left, Value right) {
  Arena& arena = evaluator.heap().arena();
  report_tool_names(evaluator, left, right);
  report_tool_names(evaluator, right, left);
  Outcomes outcomes;
  for (const Atom& one : left.atoms) {
    for (const Atom& other : right.atoms) {
      if ((one.is_type && left.atoms.size() > 1) || (other.is_type && right.atoms.size() > 1)) continue;
      const Truth equal = are_equal(one, other);
      const Facts given = both(arena, one.given, other.given);
      if (equal != Truth::False) include(arena, outcomes.if_true, given);
      if (equal != Truth::True) include(arena, outcomes.if_false, given);
    }
  }
  if (!outcomes.if_true && !outcomes.if_false) outcomes = {.if_true = Facts(), .if_false = Facts()};
  judge_equality(evaluator, left, right, outcomes);
  judge_equality(evaluator, right, left, outcomes);
  return outcomes;
}

Outcomes test_contains(Evaluator& evaluator, Value whole, Value item) {
  Heap& heap = evaluator.heap();
  Outcomes outcomes;
  const auto merge = [&](const Outcomes& other) {
    if (other.if_true) include(heap.arena(), outcomes.if_true, *other.if_true);
    if (other.if_false) include(heap.arena(), outcomes.if_false, *other.if_false);
  };
  for (const Atom& atom : whole.atoms) {
    if (atom.kind == Atom::Kind::Object)
      merge(test_membership(evaluator, heap.read(atom.object()), heap.of(atom), item));
  }
  const Value rest = heap.filter_atoms(whole, [](const Atom& atom) {
    return atom.kind != Atom::Kind::Object && atom.kind != Atom::Kind::Null;
  });
  if (!rest.atoms.empty() || !has(whole, Atom::Kind::Object)) merge(test_substring(evaluator, rest, item));
  return outcomes;
}

}  // namespace agentscan::eval
