#pragma once

#include <vector>

#include "agentscan/eval/evaluator.hpp"
#include "agentscan/model/inventory.hpp"

namespace agentscan::discover {

/// The option that these values, picked by the row's selectors, amount to.
model::Option read_option(eval::Evaluator& evaluator, const rules::OptionRow& row,
                          const std::vector<eval::Value>& given);

/// What is given later takes the place of what was absent or a default.
void overlay(model::Options& options, const model::Options& later);

/// For a switch: set if it is on, and absent if it is off or the SDK has none.
model::Presence switch_of(const model::Options& options, std::string_view name);

}  // namespace agentscan::discover
