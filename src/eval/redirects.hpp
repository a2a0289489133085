#pragma once

#include "agentscan/eval/evaluator.hpp"

namespace agentscan::eval {

/// The arguments of a request. If it is sure to follow redirects, a test of their address no longer holds.
Arguments exposed_to_redirects(Evaluator& evaluator, const Call& call, const rules::RedirectRow& row);

}  // namespace agentscan::eval
