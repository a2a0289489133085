#pragma once

#include <string>
#include <utility>
#include <vector>

#include "agentscan/clients/clients.hpp"

namespace agentscan::clients {

inline const rules::Catalogue& built_in_rules() {
  static const rules::Catalogue kCatalogue = rules::Catalogue::load({}).value();
  return kCatalogue;
}

inline std::string described(const std::vector<model::Capability>& capabilities) {
  std::vector<std::string> words;
  words.reserve(capabilities.size());
  for (const model::Capability& capability : capabilities)
    words.push_back(std::string(name_of(capability.kind)) + '/' + std::string(name_of(capability.mode)) +
                    ':' + capability.target);
  return join(words, " ");
}

}  // namespace agentscan::clients
