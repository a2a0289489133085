#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "agentscan/model/scan_result.hpp"

namespace agentscan::govern {

/// A capability at a mode or above, or a trait of a tool: `human_approval` or `untrusted_input`.
struct Ability {
  std::string name;
  model::Mode least = model::Mode::Read;
};

/// All that is set must hold.
struct PolicyCondition {
  /// Rule ids and fingerprints.
  std::set<std::string, std::less<>> ids;
  std::set<model::Severity> severities;
  std::optional<model::Severity> min_severity;
  std::vector<std::string> paths;
  bool only_new = false;
  bool takes_findings = false;
  bool takes_escalations = false;

  std::vector<Ability> capabilities_all;
  std::vector<Ability> capabilities_any;
  std::vector<std::string> frameworks;
  std::vector<std::string> agents;
  std::optional<bool> mcp_is_remote;
  std::optional<bool> mcp_has_authentication;
};

struct Policy {
  std::string id;
  PolicyCondition when;
  model::PolicyAction action = model::PolicyAction::Warn;
  std::string message;
  model::Location location;
};

struct PolicySet {
  /// For a scan with any finding above info, or any escalation.
  model::PolicyAction default_action = model::PolicyAction::Allow;
  std::vector<Policy> policies;
};

model::PolicyDecision decide(const PolicySet& policies, const model::ScanResult& result);

/// Otherwise a typo or a renamed agent would turn a policy off in silence.
void note_unknown_agents(const PolicySet& policies, model::ScanResult& result);

}  // namespace agentscan::govern
