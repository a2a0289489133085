#pragma once

#include <string>
#include <vector>

#include "agentscan/eval/evaluator.hpp"
#include "agentscan/rules/selector.hpp"

namespace agentscan::eval {

/// The values that the selectors pick from a call, in order. One that is absent gives nothing; one
/// that may lie in an unresolved spread gives an unknown value.
std::vector<Argument> select(Evaluator& evaluator, const Call& call, const rules::Selectors& selectors);

/// Whether the value is a constant, or a library path ending, in the list.
bool is_one_of(Value value, const std::vector<std::string>& choices);

}  // namespace agentscan::eval
