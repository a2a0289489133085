#pragma once

#include "agentscan/eval/evaluator.hpp"
#include "agentscan/model/inventory.hpp"

namespace agentscan::analyze {

/// What a call does, with the mode and target that its arguments show. It has no location yet.
model::Capability capability_of(eval::Evaluator& evaluator, const eval::Call& call, const rules::ApiRow& row,
                                const rules::Grant& grant);
model::Presence timeout_of(eval::Evaluator& evaluator, const eval::Call& call, const rules::ApiRow& row);
/// Whether the text reads like a statement in a query language.
bool reads_like_query(std::string_view text);

}  // namespace agentscan::analyze
