#pragma once

#include <set>

#include "holders.hpp"

namespace agentscan::discover {

/// Works out which of an agent's tools and servers its toolsets and its tool guard hold back.
class Approvals {
 public:
  Approvals(Drafts& drafts, const std::vector<Holder>& holders) : drafts_(drafts), holders_(holders) {}

  /// Sets the options `approval` and `tool_guard` of the agent that the holder was flattened to.
  void apply(std::size_t holder, model::Agent& agent);
  /// Gives approval to each tool that no agent can call without it.
  void mark_tools();

 private:
  /// What one holder reaches, split by whether a toolset on the way asks for approval.
  struct Reached {
    std::set<std::size_t> asked_tools;
    std::set<std::size_t> free_tools;
    std::set<std::size_t> asked_servers;
    std::set<std::size_t> holders;
  };

  [[nodiscard]] Reached reach(std::size_t holder) const;
  /// Adds the names of the tools and servers that a guard may mean, and gives the tools that it surely does.
  std::set<std::size_t> match(const std::vector<std::string>& wanted, const model::Agent& agent,
                              std::set<std::string>& names) const;

  Drafts& drafts_;
  const std::vector<Holder>& holders_;
  std::set<std::size_t> asked_;
  std::set<std::size_t> free_;
};

}  // namespace agentscan::discover
