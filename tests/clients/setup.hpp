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

inline Setup setup_of(std::vector<std::pair<std::string, std::string>> files) {
  return read_setup(collect::from_memory(std::move(files)), built_in_rules(), 1);
}

/// Their kinds, each with any cap on its severity.
inline std::string signs_in(const Setup& setup) {
  std::vector<std::string> words;
  for (const model::Extension& extension : setup.extensions) {
    for (const model::Sign& sign : extension.signs) {
      words.push_back(sign.kind);
      if (sign.at_most != model::Severity::Critical) words.back().append("<=").append(name_of(sign.at_most));
    }
  }
  return join(words, " ");
}

inline std::string servers_in(const Setup& setup) {
  std::vector<std::string> words;
  for (const model::McpServer& server : setup.inventory.mcp_servers) {
    words.insert(words.end(), {server.sdk, server.name});
    for (const std::string_view name : {"transport", "command", "url"}) {
      for (const std::string& value : option_of(server.options, name).values) words.push_back(value);
    }
  }
  return join(words, " ");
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
