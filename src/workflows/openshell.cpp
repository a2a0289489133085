#include <algorithm>

#include "readers.hpp"

namespace agentscan::workflows {
namespace {

/// Only requests of these protocols are inspected, so only they have rules to enforce.
constexpr std::string_view kInspectedProtocols = "rest websocket graphql mcp json-rpc sql";

bool is_limited(const Node& endpoint) {
  return is_among(endpoint.at("protocol").text, kInspectedProtocols) &&
         (endpoint.at("access").text != "full" || !endpoint.at("deny_rules").items.empty());
}

/// The most that the endpoint lets through.
model::Mode mode_allowed(const Node& endpoint) {
  if (!is_limited(endpoint) || endpoint.at("enforcement").text != "enforce") return model::Mode::Mutate;
  if (endpoint.at("access").text == "read-only") return model::Mode::Read;
  model::Mode most = endpoint.at("rules").items.empty() ? model::Mode::Mutate : model::Mode::Read;
  for (const Node& rule : endpoint.at("rules").items)
    most = std::max(most, mode_of_verb(rule.at("allow").at("method").text).value_or(model::Mode::Mutate));
  return most;
}

void read_network_policy(const formats::Entry& policy, const Declarer& out) {
  std::vector<model::Capability> capabilities;
  std::vector<std::string> hosts;
  std::vector<std::string> programs;
  std::vector<std::string> unsafe;
  model::Option enforcement;
  for (const Node& endpoint : policy.value.at("endpoints").items) {
    for (const Node* host : scalars_at(endpoint, endpoint.at("host").text.empty() ? "allowed_ips" : "host")) {
      hosts.emplace_back(host->text);
      capabilities.push_back(out.capability("network/read", host->position, host->text));
      capabilities.back().mode = mode_allowed(endpoint);
    }
    // One endpoint that only audits is what the policy is known by.
    if (is_limited(endpoint) && (enforcement.values.empty() || enforcement.values.front() == "enforce"))
      enforcement = option_from(endpoint.at("enforcement"), "audit");
    if (endpoint.at("allow_uninspected_credentials").boolean() == true)
      unsafe.emplace_back("allow_uninspected_credentials");
  }
  for (const Node* path : scalars_at(policy.value, "binaries.path")) programs.emplace_back(path->text);
  out.add_component(model::ComponentKind::Policy, policy.key, policy.key_position,
                    {{"host", option_from(hosts)},
                     {"command", option_from(programs)},
                     {"enforcement", enforcement},
                     {"unsafe", option_from(unsafe)}},
                    std::move(capabilities));
}

Position key_position(const Node& map, std::string_view key) {
  const auto found = std::ranges::find(map.entries, key, &formats::Entry::key);
  return found == map.entries.end() ? map.position : found->key_position;
}

}  // namespace

// Each section is a policy of its own, so that a finding points at the part to change.
void read_openshell(const Node& root, const Declarer& out) {
  if (const Node& files = root.at("filesystem_policy"); files.is_map()) {
    std::vector<model::Capability> capabilities;
    std::vector<std::string> writable;
    for (const Node* path : scalars_at(files, "read_only"))
      capabilities.push_back(
          out.capability("filesystem/read", path->position, path->text, model::Place::Sandbox));
    for (const Node* path : scalars_at(files, "read_write")) {
      capabilities.push_back(
          out.capability("filesystem/mutate", path->position, path->text, model::Place::Sandbox));
      writable.emplace_back(path->text);
    }
    out.add_component(model::ComponentKind::Policy, "filesystem_policy",
                      key_position(root, "filesystem_policy"),
                      {{"writable", option_from(writable)},
                       {"enforcement", option_from(root.at("landlock").at("compatibility"), "best_effort")}},
                      std::move(capabilities));
  }
  if (const Node& user = root.at("process").at("run_as_user"); user.is_scalar())
    out.add_component(model::ComponentKind::Policy, "process", user.position, {{"user", option_from(user)}});
  for (const formats::Entry& policy : root.at("network_policies").entries) {
    if (policy.value.at("endpoints").is_list()) read_network_policy(policy, out);
  }
}

}  // namespace agentscan::workflows
