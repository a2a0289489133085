#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "agentscan/discover/discover.hpp"
#include "collector.hpp"

namespace agentscan::discover {

/// The inventory while it is put together, in order of discovery.
struct Drafts {
  const collect::SourceTree& tree;
  eval::Evaluator& evaluator;
  model::Inventory inventory;
  std::vector<std::vector<Handler>> handlers;
  std::vector<model::Gap> gaps;
  std::vector<workflows::Wire> wires;

  /// By whatever stands for the tool in code: a call's result, an object, or its function's declaration.
  std::unordered_map<const void*, std::size_t> tool_by_value;
  std::map<std::tuple<model::Location, std::string, std::string>, std::size_t> tool_by_identity;
  std::set<std::pair<std::size_t, const char*>> name_identities;
  /// By where its name is written.
  std::unordered_map<const char*, std::size_t> tool_by_literal;
  std::set<const eval::Object*> base_classes;
  std::unordered_map<const Sighting*, std::size_t> tool_by_sighting;
  /// Tools without a name of their own, and whether a key has named each yet.
  std::map<std::size_t, bool> unnamed_tools;
  /// Tools that no model is offered after all.
  std::set<std::size_t> withdrawn_tools;
  /// By the call or object that made it.
  std::unordered_map<const void*, std::size_t> server_by_value;
  std::map<model::Location, std::vector<std::size_t>> servers_by_location;
};

// tools.cpp. Each `add_` function adds a tool unless it is there already, and gives its index.
std::size_t add_tool(Drafts& drafts, model::Tool tool, const Handler& handler);
/// `key` names it if it has no name of its own.
std::size_t add_sighted_tool(Drafts& drafts, const Sighting& sighting, Symbol key);
/// A tool that is just a function, as some agents accept.
std::size_t add_function_tool(Drafts& drafts, eval::Value function, const rules::SdkMatch& agent,
                              Symbol key = {});
/// A tool that is just the schema of a class.
std::size_t add_class_tool(Drafts& drafts, eval::Object* type, const rules::SdkMatch& agent);
/// The tool as it is offered under this key of a map.
std::size_t name_by_key(Drafts& drafts, std::size_t tool, Symbol key);
std::optional<std::size_t> tool_for(const Drafts& drafts, const eval::Atom& atom);

// provided_tools.cpp
/// Sets what the row and the tool's options say that it can do.
void apply_row(model::Tool& tool, const rules::SdkRow& row);
/// `scope` is what a permission narrows it to.
std::size_t add_provided_tool(Drafts& drafts, const rules::SdkMatch& construct, std::string_view name,
                              std::string_view scope, const eval::Site& site,
                              eval::Object* settings = nullptr);
std::size_t add_library_tool(Drafts& drafts, const rules::Sdk& sdk, std::string_view name,
                             const eval::Site& site);

// servers.cpp
std::optional<std::size_t> server_for(const Drafts& drafts, const eval::Atom& atom);
/// The name of the server that the call made, was made on or was given first, if known.
std::string server_of(const Drafts& drafts, const Sighting& sighting);
/// Nothing, unless the map has a command or a URL.
std::optional<std::size_t> add_configured_server(Drafts& drafts, const eval::Atom& map, const rules::Sdk& sdk,
                                                 Symbol key);
std::size_t add_server_at(Drafts& drafts, std::string_view url, const rules::Sdk& sdk,
                          const eval::Site& site);

// settings_file.cpp
void load_settings(Drafts& drafts, const Sighting& sighting);

// In this order.
void find_servers(Drafts& drafts, const std::vector<Sighting>& sightings);
void find_registered_tools(Drafts& drafts, const std::vector<Sighting>& sightings);
void find_dispatched_tools(Drafts& drafts, const std::vector<Sighting>& sightings);
void find_tools_by_members(Drafts& drafts, const std::vector<Sighting>& sightings);
void find_described_tools(Drafts& drafts, const resolve::Program& program, const Collector& collector);
void find_listed_methods(Drafts& drafts, const std::vector<Sighting>& sightings);
void find_agents(Drafts& drafts, const std::vector<Sighting>& sightings);
void find_toolkit_functions(Drafts& drafts, const std::vector<Sighting>& sightings);
void find_pauses_in_tools(Drafts& drafts, const std::vector<Sighting>& sightings);
void find_components(Drafts& drafts, const std::vector<Sighting>& sightings);
std::vector<Entry> find_entries(Drafts& drafts, const std::vector<Sighting>& sightings);

/// A call, the call that made its receiver, and so on.
inline std::vector<const eval::Call*> chain_of(const eval::Call* call) {
  constexpr std::size_t kLongest = 64;
  std::vector<const eval::Call*> chain;
  for (; call != nullptr && chain.size() < kLongest; call = call->maker) chain.push_back(call);
  return chain;
}

/// Equal for `get_time`, `getTime` and `GetTime`.
inline std::string squashed(std::string_view name) {
  std::string letters = to_lower(name);
  std::erase_if(letters, [](char letter) { return letter == '_' || letter == '-'; });
  return letters;
}

inline model::Location locate(const eval::Site& site) { return resolve::locate(*site.unit, site.span); }

}  // namespace agentscan::discover
