#pragma once

#include <string>
#include <utility>
#include <vector>

#include "agentscan/workflows/workflows.hpp"

namespace agentscan::workflows {

inline Declarations declared_in(const collect::SourceTree& tree) {
  static const rules::Catalogue kCatalogue = rules::Catalogue::load({}).value();
  return read_declarations(tree, kCatalogue, 2);
}

inline Declarations declared_in(std::string path, std::string text) {
  return declared_in(collect::from_memory({{std::move(path), std::move(text)}}));
}

/// An n8n workflow whose nodes, given as type and parameters, feed each other in a ring from `n0` on.
inline std::string n8n_ring(const std::vector<std::pair<std::string, std::string>>& nodes) {
  std::string listed;
  std::string links;
  for (std::size_t index = 0; index < nodes.size(); ++index) {
    const std::string name = "\"n" + std::to_string(index) + '"';
    listed += R"({"name": )" + name + R"(, "type": "n8n-nodes-base.)" + nodes[index].first +
              R"(", "parameters": {)" + nodes[index].second + "}},\n";
    links += name + R"(: {"main": [[{"node": "n)" + std::to_string((index + 1) % nodes.size()) + "\"}]]},\n";
  }
  return R"({"nodes": [)" + listed + R"(], "connections": {)" + links + "}}";
}

}  // namespace agentscan::workflows
