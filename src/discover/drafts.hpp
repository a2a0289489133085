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
  eval::Evaluator& evaluator;
  model::Inventory inventory;
  std::vector<std::vector<Handler>> handlers;
  std::vector<model::Gap> gaps;

  /// By whatever stands for the tool in code: a call's result, an object, or its function's declaration.
  std::unordered_map<const void*, std::size_t> tool_by_value;
  std::map<std::tuple<model::Location, std::string, std::string>, std::size_t> tool_by_identity;
  std::set<std::pair<std::size_t, const char*>> name_identities;
  std::set<const eval::Object*> base_classes;
  std::unordered_map<const eval::Call*, std::string> server_names;
};

/// Adds a tool unless it is there already, and gives its index.
std::size_t add_tool(Drafts& drafts, model::Tool tool, const Handler& handler);
/// A tool that is just a function, as some agents accept.
std::size_t add_function_tool(Drafts& drafts, eval::Value function, const rules::SdkMatch& agent);
/// The name of the server that the call was made on or that it made, if known.
std::string server_of(const Drafts& drafts, const eval::Call* call);

// In this order.
void find_servers(Drafts& drafts, const std::vector<Sighting>& sightings);
void find_registered_tools(Drafts& drafts, const std::vector<Sighting>& sightings);
void find_dispatched_tools(Drafts& drafts, const std::vector<Sighting>& sightings);
void find_tools_by_members(Drafts& drafts, const std::vector<Sighting>& sightings);
void find_agents(Drafts& drafts, const std::vector<Sighting>& sightings);
void find_toolkit_functions(Drafts& drafts, const std::vector<Sighting>& sightings);

inline model::Location locate(const eval::Site& site) { return resolve::locate(*site.unit, site.span); }

}  // namespace agentscan::discover
