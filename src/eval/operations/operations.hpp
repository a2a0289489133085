#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "agentscan/eval/evaluator.hpp"

/// What strings, containers and library functions do, the same in every language.
namespace agentscan::eval {

struct Operands {
  Evaluator& evaluator;
  const Call& call;
  const rules::ApiRow& row;
  std::vector<Argument> values;

  /// Nothing, if it was not given.
  [[nodiscard]] Value operator[](std::size_t at) const {
    return at < values.size() ? values[at].value : Value{};
  }
  [[nodiscard]] Arguments from(std::size_t at) const {
    return Arguments(values).subspan(std::min(at, values.size()));
  }
};

Value operate(rules::Operation operation, const Operands& operands);
/// Each handles its own family of operations.
std::optional<Value> operate_on_text(rules::Operation operation, const Operands& operands);
std::optional<Value> operate_as_test(rules::Operation operation, const Operands& operands);
std::optional<Value> operate_on_location(rules::Operation operation, const Operands& operands);
std::optional<Value> operate_on_collection(rules::Operation operation, const Operands& operands);
std::optional<Value> operate_on_function(rules::Operation operation, const Operands& operands);

// operations.cpp
bool may_be_null(Value value);
Value without_null(Heap& heap, Value value);
Value number(Heap& heap, int value);
std::optional<int> constant_number(Value value);
/// An unknown value that carries the taints, no longer as they came.
Value derived(Heap& heap, Value value);
/// The same, showing only part of the input.
Value fragment(Heap& heap, Value value);

/// Whether the call is given a flag that makes `^` and `$` match at each line.
bool asks_for_multiline(const Call& call);

// concatenation.cpp
Value concatenate(Evaluator& evaluator, Arguments pieces);
/// Whether the input is all of a normalised path from the root, which leaves no `..` in it.
bool is_folded_at_root(const Taint& taint);
Value add(Evaluator& evaluator, Arguments sides);
Value format_percent(Evaluator& evaluator, Value pattern, Arguments values);
Value format_braces(Evaluator& evaluator, Value pattern, Arguments values);
Value join_items(Evaluator& evaluator, Value list, Value separator, Span span);
/// A tuple's items, or else the value alone.
std::vector<Argument> items_or_self(Evaluator& evaluator, const Argument& value);

// replacement.cpp
Value replace(const Operands& operands, rules::Operation how);

// text.cpp
Value from_json(Heap& heap, Value value);
Value part_of(Evaluator& evaluator, Value value, Value from);

// comparison.cpp
inline Outcomes negated(const Outcomes& outcomes) {
  return {.if_true = outcomes.if_false, .if_false = outcomes.if_true};
}
/// Adds one more way in which a test may go to that side.
inline void include(Arena& arena, std::optional<Facts>& side, Facts facts) {
  side = side ? either(arena, *side, facts) : facts;
}
Outcomes test_equal(Evaluator& evaluator, Value left, Value right);
Outcomes test_contains(Evaluator& evaluator, Value whole, Value item);
Facts facts_when_empty(Evaluator& evaluator, Value value);
/// What holds once the value is known to be one that the code names.
Facts facts_when_listed(Evaluator& evaluator, Value value);

/// One fact for each taint of the value, as `judge` gives it.
template <typename Judge>
Facts facts_about(Evaluator& evaluator, Value value, const Judge& judge) {
  Arena& arena = evaluator.heap().arena();
  Facts facts;
  for (const Taint& taint : value.taints) {
    Fact fact{.origin = taint.origin,
              .guard = taint.read_by == nullptr && !taint.origin->is_beyond_guards ? judge(taint) : Guard{}};
    if (taint.view == View::Piece && is_cleared(fact.guard, model::SinkKind::Argument))
      fact.guard |= marked(Mark::NoPieceIsOption);
    if (fact.guard != Guard{}) facts = both(arena, facts, {arena.make(fact), 1});
  }
  return facts;
}

// locations.cpp
/// What a passed containment test says about a path.
Guard inside_base(const Taint& taint);
/// What it says of a host that it does not match this text.
Guard host_differs_from(std::string_view text);

// collections.cpp
inline bool is_certain(const Item& item) { return !item.optional && !item.repeated; }
Value list_item(Heap& heap, const Object& list, Value key);
std::vector<Item> positional_items(Evaluator& evaluator, Arguments arguments);
Value map_of_named(Evaluator& evaluator, Arguments arguments);

// functions.cpp
Value showing_signature(Heap& heap, Value wrapper, Value wrapped);

// ../input.cpp
/// The taints of an item of input.
Value input_item(Evaluator& evaluator, Value value, Value key);

}  // namespace agentscan::eval
