#pragma once

#include <unordered_map>
#include <vector>

#include "agentscan/base/lists.hpp"
#include "drafts.hpp"
#include "tool_guard.hpp"

namespace agentscan::discover {

/// An agent or a toolset. Its `delegates` index the holders until they are put in the inventory.
struct Holder {
  model::Agent agent;
  bool is_agent = true;
  /// It was given no name of its own, so a key that it is stored under names it.
  bool is_unnamed = false;
  std::vector<std::size_t> toolsets;
  ToolGuard guard;
};

/// How a value was given to a holder.
enum class Given : std::uint8_t { Tool, Delegate, Server, Step };

/// Works out which tools, agents, toolsets and servers a value stands for.
class Holders {
 public:
  Holders(Drafts& drafts, const std::vector<Sighting>& sightings);

  /// Adds an agent or toolset unless it is there already, and gives its index.
  std::size_t declare(const Sighting& sighting);
  [[nodiscard]] std::vector<Holder>& all() { return holders_; }
  /// The holders that a value is, stands for, or was derived from.
  std::vector<std::size_t> find(eval::Value value, int depth = 0);
  /// Adds what the selectors of the sighting's row pick.
  void fill(std::size_t holder, const Sighting& sighting);
  /// Makes delegates of the agents that its tools run.
  void add_agents_run_by_tools(std::size_t holder);

 private:
  struct Target {
    std::size_t holder = 0;
    const Sighting* sighting = nullptr;
    Given given = Given::Tool;
    /// The key of the map that the value was found in.
    Symbol key;
    int depth = 0;
  };

  /// Each is false if some part of the value could not be resolved.
  bool attach(Target target, eval::Value value);
  bool attach_atom(const Target& target, const eval::Atom& atom);
  bool attach_map(const Target& target, const eval::Atom& map);
  bool attach_named(const Target& target, std::string_view text, eval::Site site,
                    eval::Object* settings = nullptr);
  bool attach_library(const Target& target, const eval::Atom& atom);
  bool attach_methods(const Target& target, eval::Object* type);
  /// The holders that a function runs or builds on.
  std::vector<std::size_t> used_by(eval::Value function);
  void note_class_of(std::size_t tool);
  void hold_tool(const Target& target, std::size_t tool);
  void hold(const Target& target, std::size_t other);
  void apply_permissions(std::size_t holder, const Sighting& sighting);

  Drafts& drafts_;
  std::vector<Holder> holders_;
  std::map<std::tuple<model::Location, std::string, bool>, std::size_t> by_identity_;
  /// By the call or object that made it.
  std::unordered_map<const void*, std::size_t> by_value_;
  std::map<std::pair<const resolve::Unit*, Span>, std::size_t> by_site_;
  std::unordered_map<const eval::Call*, const Sighting*> delegates_;
  std::map<std::size_t, std::vector<std::size_t>> used_by_tool_;
  /// The tools that are methods.
  std::unordered_map<const eval::Object*, std::set<std::size_t>> tools_by_class_;
};

}  // namespace agentscan::discover
