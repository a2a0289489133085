#pragma once

#include <string>
#include <vector>

#include "agentscan/eval/evaluator.hpp"
#include "agentscan/rules/selector.hpp"

namespace agentscan::eval {

/// The values that the selectors pick from a call, in order. One that is absent gives nothing; one
/// that may lie in an unresolved spread gives an unknown value. The evaluator keeps the names in the
/// selectors, so they must outlive it.
std::vector<Argument> select(Evaluator& evaluator, const Call& call,
                             std::span<const rules::Selector> selectors);

/// A field of a map or object, or a setting of a library's object, however it was given: by name or position
/// to its constructor, by a builder's method, by a `WithName(...)` argument, or by a later assignment.
std::optional<Value> setting_of(Evaluator& evaluator, Value value, std::string_view name);

/// Whether the value is a constant, or a library path ending, in the list.
bool is_one_of(Value value, const std::vector<std::string>& choices);

}  // namespace agentscan::eval
