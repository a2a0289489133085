#include "agentscan/govern/policy.hpp"

#include <algorithm>

#include "agentscan/base/lists.hpp"
#include "agentscan/base/redact.hpp"
#include "agentscan/base/text.hpp"
#include "agentscan/collect/path_pattern.hpp"

namespace agentscan::govern {
namespace {

using model::PolicyAction;

template <typename Test>
bool any_item(const model::Inventory& inventory, const Test& test) {
  return std::ranges::any_of(inventory.agents, test) || std::ranges::any_of(inventory.tools, test) ||
         std::ranges::any_of(inventory.mcp_servers, test) || std::ranges::any_of(inventory.components, test);
}

bool is_named_in(const std::vector<std::string>& names, std::string_view name) {
  return std::ranges::any_of(names, [&](const std::string& one) { return to_lower(one) == to_lower(name); });
}

/// With agents named, only what those agents hold counts.
bool has_ability(const model::Inventory& inventory, const std::vector<std::string>& agents,
                 const Ability& ability) {
  const auto is_capable = [&](const auto& item) {
    return std::ranges::any_of(item.capabilities, [&](const model::Capability& capability) {
      return name_of(capability.kind) == ability.name && capability.mode >= ability.least;
    });
  };
  const auto has_trait = [&](const model::Tool& tool) {
    return (ability.name == "human_approval" && tool.approval == model::Presence::Set) ||
           (ability.name == "untrusted_input" && tool.brings_untrusted_content);
  };
  if (agents.empty()) {
    return any_item(inventory, is_capable) || std::ranges::any_of(inventory.skills, is_capable) ||
           std::ranges::any_of(inventory.tools, has_trait);
  }
  return std::ranges::any_of(inventory.agents, [&](const model::Agent& agent) {
    return is_named_in(agents, agent.name) &&
           (is_capable(agent) || std::ranges::any_of(agent.tools, [&](std::size_t tool) {
              return has_trait(inventory.tools[tool]);
            }));
  });
}

bool is_remote(const model::McpServer& server) {
  const std::vector<std::string>& transports = option_of(server.options, "transport").values;
  return option_of(server.options, "url").presence == model::Presence::Set ||
         std::ranges::any_of(transports, [](const std::string& transport) { return transport != "stdio"; });
}

bool holds_for_project(const PolicyCondition& when, const model::Inventory& inventory) {
  const auto has = [&](const Ability& ability) { return has_ability(inventory, when.agents, ability); };
  const auto is_framework = [&](const auto& item) { return is_named_in(when.frameworks, item.sdk); };
  const auto is_agent = [&](const model::Agent& agent) { return is_named_in(when.agents, agent.name); };
  const auto is_server = [&](const model::McpServer& server) {
    const bool has_authentication = is_on(option_of(server.options, "auth"));
    return when.mcp_is_remote.value_or(is_remote(server)) == is_remote(server) &&
           when.mcp_has_authentication.value_or(has_authentication) == has_authentication;
  };
  return std::ranges::all_of(when.capabilities_all, has) &&
         (when.capabilities_any.empty() || std::ranges::any_of(when.capabilities_any, has)) &&
         (when.frameworks.empty() || any_item(inventory, is_framework)) &&
         (when.agents.empty() || std::ranges::any_of(inventory.agents, is_agent)) &&
         ((!when.mcp_is_remote && !when.mcp_has_authentication) ||
          std::ranges::any_of(inventory.mcp_servers, is_server));
}

template <typename Item>
bool holds_for_item(const PolicyCondition& when, const Item& item, model::Severity severity,
                    std::string_view fingerprint) {
  const auto is_its_path = [&](const std::string& glob) {
    return collect::matches_path(glob, item.location.file);
  };
  return (when.ids.empty() || when.ids.contains(item.rule) || when.ids.contains(fingerprint)) &&
         (when.severities.empty() || when.severities.contains(severity)) && when.min_severity <= severity &&
         (when.paths.empty() || std::ranges::any_of(when.paths, is_its_path));
}

std::vector<model::Location> places_matched(const PolicyCondition& when, const model::ScanResult& result) {
  std::vector<model::Location> places;
  for (const model::Finding& finding : result.findings) {
    const std::optional<model::Severity> severity =
        when.only_new ? severity_of_new(finding) : std::optional(finding.severity);
    if (when.takes_findings && severity && finding.status != model::Status::Suppressed &&
        holds_for_item(when, finding, *severity, finding.fingerprint))
      places.push_back(finding.location);
  }
  if (!when.takes_escalations || !result.comparison) return places;
  for (const model::Escalation& escalation : result.comparison->escalations) {
    if (!escalation.excuse && holds_for_item(when, escalation, escalation.severity, ""))
      places.push_back(escalation.location);
  }
  return places;
}

}  // namespace

model::PolicyDecision decide(const PolicySet& policies, const model::ScanResult& result) {
  model::PolicyDecision decision;
  const PolicyCondition anything{
      .min_severity = model::Severity::Low, .takes_findings = true, .takes_escalations = true};
  if (!places_matched(anything, result).empty()) decision.outcome = policies.default_action;
  for (const Policy& policy : policies.policies) {
    if (!holds_for_project(policy.when, result.inventory)) continue;
    model::PolicyMatch match{policy.id, policy.action, policy.message, places_matched(policy.when, result)};
    if (match.places.empty() && (policy.when.takes_findings || policy.when.takes_escalations)) continue;
    const auto is_same = [&](const model::PolicyMatch& other) {
      return other.id == match.id && other.action == match.action;
    };
    if (std::ranges::any_of(decision.matches, is_same)) continue;
    decision.outcome = std::max(decision.outcome, policy.action);
    decision.matches.push_back(std::move(match));
  }
  std::ranges::stable_sort(decision.matches, std::greater<PolicyAction>{}, &model::PolicyMatch::action);
  return decision;
}

void note_unknown_agents(const PolicySet& policies, model::ScanResult& result) {
  std::vector<model::Notice>& notices = result.governance.notices;
  for (const Policy& policy : policies.policies) {
    for (const std::string& name : policy.when.agents) {
      const auto has_name = [&](const model::Agent& agent) { return to_lower(agent.name) == to_lower(name); };
      if (std::ranges::any_of(result.inventory.agents, has_name)) continue;
      add_once(notices, {model::NoticeKind::UnknownAgent, policy.location,
                         "the policy `" + policy.id + "` names the agent `" + redact_secrets(name) +
                             "`, which this scan did not find."});
    }
  }
  std::ranges::sort(notices);
}

}  // namespace agentscan::govern
