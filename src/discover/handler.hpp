#pragma once

#include <vector>

#include "agentscan/discover/discover.hpp"

namespace agentscan::discover {

/// The inputs that the model is offered: those of the schema, or else of the handler's signature.
std::vector<model::Parameter> parameters_of(eval::Evaluator& evaluator, const Handler& handler);

}  // namespace agentscan::discover
