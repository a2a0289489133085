#pragma once

#include "n8n_graph.hpp"

namespace agentscan::workflows::n8n {

/// Gives a tool the parameters that its node leaves to the model, and wires them to its sinks.
void wire_arguments(const Step& step, std::size_t tool, const Declarer& out);

/// Wires model replies and trigger input to the sinks of later steps.
void wire_steps(const Graph& graph, const Declarer& out);

}  // namespace agentscan::workflows::n8n
