#pragma once

#include "agentscan/eval/value.hpp"

namespace agentscan::eval {

/// Whether its guards and the text before it make this input harmless for the sink.
bool is_safe(const Taint& taint, model::SinkKind kind);

}  // namespace agentscan::eval
