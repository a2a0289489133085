#pragma once

#include "agentscan/eval/evaluator.hpp"

namespace agentscan::discover {

/// False only if this callback, which runs before a tool, plainly does nothing but watch.
bool may_stop_call(eval::Evaluator& evaluator, eval::Value callback);

}  // namespace agentscan::discover
