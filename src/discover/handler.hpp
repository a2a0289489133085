#pragma once

#include <vector>

#include "agentscan/discover/discover.hpp"

namespace agentscan::discover {

/// Whether the SDK takes the tool's name, description and parameters from its function.
bool shows_signature(const Handler& handler);

/// The type of the parameter that receives all of the input, in a language where the SDK decodes into it.
const eval::Schema* declared_schema(eval::Evaluator& evaluator, const Handler& handler);

/// The inputs that the model is offered: those of the schema, or else of the handler's signature.
std::vector<model::Parameter> parameters_of(eval::Evaluator& evaluator, const Handler& handler);

}  // namespace agentscan::discover
