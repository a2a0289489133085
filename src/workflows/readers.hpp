#pragma once

#include "declarer.hpp"

// A reader declares nothing, or only a gap, if the document turns out not to be of its format.
namespace agentscan::workflows {

void read_n8n(const Node& root, const Declarer& out);
void read_dify(const Node& root, const Declarer& out);
void read_bedrock(const Node& root, const Declarer& out);
void read_openshell(const Node& root, const Declarer& out);

bool is_adk_config(std::string_view path, std::string_view text);
/// These files of the tree and the configs that they name, each once.
Declarations read_adk(const collect::SourceTree& tree, const rules::Catalogue& catalogue,
                      std::span<const std::size_t> configs);

}  // namespace agentscan::workflows
