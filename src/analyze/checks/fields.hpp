#pragma once

#include <map>
#include <vector>

#include "agentscan/rules/check.hpp"
#include "powers.hpp"

namespace agentscan::analyze {

rules::Field list_field(std::vector<std::string> values);
rules::Field text_field(std::string_view value);
rules::Field flag_field(bool is_set);

/// What checks are told of each part of the inventory.
class FieldSource {
 public:
  /// `effects` is indexed like the inventory's tools.
  FieldSource(const model::Inventory& inventory, const std::vector<ToolEffects>& effects);

  [[nodiscard]] rules::Fields of_tool(std::size_t index) const;
  [[nodiscard]] rules::Fields of_grant(std::size_t agent, std::size_t tool) const;
  [[nodiscard]] rules::Fields of_agent(std::size_t index) const;

 private:
  struct Legs {
    std::vector<std::string> untrusted;
    std::vector<std::string> private_data;
    std::vector<std::string> outlets;
  };

  [[nodiscard]] const Powers& powers_in(std::size_t agent, std::size_t tool) const;
  [[nodiscard]] model::Presence approval_of(std::size_t agent, std::size_t tool) const;
  /// The names of the agent's tools that need no approval and pass the test.
  [[nodiscard]] std::vector<std::string> unapproved(std::size_t agent, bool (Powers::*test)() const) const;
  [[nodiscard]] std::vector<std::string> grants_like(std::size_t agent, std::size_t tool) const;
  [[nodiscard]] rules::Field safety_settings_of(const model::Agent& agent) const;
  void add_legs_of(std::size_t agent, Legs& legs) const;
  [[nodiscard]] Legs path_of(std::size_t agent) const;

  const model::Inventory& inventory_;
  const std::vector<ToolEffects>& effects_;
  std::vector<Powers> powers_;
  std::vector<bool> is_delegate_;
  std::vector<bool> is_picked_by_model_;
  /// For each tool: an agent that holds it takes its output as the answer.
  std::vector<bool> ends_run_;
  /// By file. The inventory does not say which model is whose, so any in an agent's file counts.
  std::map<std::string_view, const model::Option*> safety_settings_;
};

rules::Fields fields_of(const model::McpServer& server);
rules::Fields fields_of(const model::Component& component);
rules::Fields fields_of(const model::Tool& tool, const Effect& effect);
/// `tool` is null for a flow that no tool starts.
rules::Fields fields_of(const model::Tool* tool, const Flow& flow);

}  // namespace agentscan::analyze
