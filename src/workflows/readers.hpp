#pragma once

#include "declarer.hpp"

// A reader declares nothing if the document turns out not to be of its format.
namespace agentscan::workflows {

void read_n8n(const Node& root, const Declarer& out);
void read_dify(const Node& root, const Declarer& out);
void read_bedrock(const Node& root, const Declarer& out);
void read_openshell(const Node& root, const Declarer& out);

/// Every `root_agent.yaml` and the configs that they name, each once.
Declarations read_adk(const collect::SourceTree& tree, const rules::Catalogue& catalogue);

}  // namespace agentscan::workflows
