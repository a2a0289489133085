#include <map>
#include <tuple>

#include "agentscan/base/utf8.hpp"
#include "reading.hpp"

namespace agentscan::clients {
namespace {

/// The same for names that a reader would take for each other.
std::string outline_of(std::string_view name, const rules::Catalogue& catalogue) {
  const std::string lower = to_lower(name);
  const std::span<const std::string> pairs = catalogue.terms("name-look-alikes");
  std::string outline;
  for (std::string_view rest = lower; !rest.empty();) {
    std::size_t taken = first_code_point(rest).bytes;
    std::string_view stands_for = rest.substr(0, taken);
    for (const std::string_view pair : pairs) {
      const std::size_t equals = pair.rfind('=');
      if (equals == 0 || equals == std::string_view::npos || !rest.starts_with(pair.substr(0, equals)))
        continue;
      taken = equals;
      stands_for = pair.substr(equals + 1);
    }
    outline += stands_for;
    rest.remove_prefix(taken);
  }
  return outline;
}

struct Namesake {
  const model::McpServer* server;
  std::string_view origin;
};

}  // namespace

void check_server_names(std::vector<Outcome>& outcomes, const rules::Catalogue& catalogue) {
  using Key = std::tuple<std::string_view, std::string_view, std::string>;
  std::map<Key, Namesake> first_with;
  const auto each_server = [&](const auto& visit) {
    for (Outcome& outcome : outcomes) {
      for (std::size_t index = 0; index < outcome.server_origins.size(); ++index)
        visit(outcome, Namesake{&outcome.inventory.mcp_servers[index], outcome.server_origins[index]});
    }
  };
  const auto key_of = [&](const Outcome& outcome, std::string_view name) {
    return Key(outcome.file.client, outcome.file.root, outline_of(name, catalogue));
  };
  each_server([&](const Outcome& outcome, Namesake one) {
    first_with.try_emplace(key_of(outcome, one.server->name), one);
  });
  each_server([&](Outcome& outcome, Namesake one) {
    const std::string& name = one.server->name;
    // A tool is called `mcp__server__tool`, so rules for `a` also match the server `a__b`.
    const auto first = first_with.find(key_of(outcome, std::string_view(name).substr(0, name.find("__"))));
    if (first == first_with.end() || first->second.origin == one.origin) return;
    const std::string& other = first->second.server->name;
    model::Sign sign{.kind = "server-shadowing",
                     .location = one.server->location,
                     .detail = "server " + shown(name) + " can be taken for " + shown(other) +
                               ", which runs something else"};
    if (name == other) {
      sign.detail = "server " + shown(name) + " is also defined, as something else, in " +
                    first->second.server->location.file;
      sign.at_most = model::Severity::Low;
    }
    outcome.extension.signs.push_back(std::move(sign));
  });
}

}  // namespace agentscan::clients
