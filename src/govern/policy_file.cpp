#include <algorithm>

#include "agentscan/base/paths.hpp"
#include "agentscan/base/redact.hpp"
#include "rule_names.hpp"
#include "settings_file.hpp"

namespace agentscan::govern {
namespace {

using Node = formats::Node;

/// Other scanners' words for capabilities, and ours.
constexpr auto kSynonyms =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"databases", "database"},
                                                                  {"external_apis", "network"},
                                                                  {"email", "messaging"},
                                                                  {"slack", "messaging"},
                                                                  {"multi_agent", "delegation"},
                                                                  {"planner", "delegation"},
                                                                  {"collaboration", "delegation"}});

/// Those of agents that no file under `rules/sdks` describes.
constexpr auto kOtherFrameworks = std::to_array<std::string_view>({"claude-code", "dify", "n8n"});

std::vector<Ability> abilities_in(SettingsFile& file, const Node& when, std::string_view key) {
  constexpr auto kKinds = names_of(model::CapabilityKind{});
  std::vector<std::string_view> names(kKinds.begin(), kKinds.end());
  names.insert(names.end(), {"human_approval", "untrusted_input"});
  std::vector<Ability> abilities;
  for (const Node& value : file.values(when, key)) {
    Node name = value;
    Node mode = value;
    name.text = value.text.substr(0, value.text.find('/'));
    mode.text = name.text == value.text ? "read" : value.text.substr(name.text.size() + 1);
    for (const auto& [theirs, ours] : kSynonyms) {
      if (to_lower(name.text) == theirs) name.text = ours;
    }
    abilities.push_back({.name = std::string(names[file.choice(name, names).value_or(0)]),
                         .least = file.named<model::Mode>(mode).value_or(model::Mode::Read)});
  }
  return abilities;
}

std::vector<std::string> frameworks_in(SettingsFile& file, const Node& when,
                                       const rules::Catalogue& catalogue) {
  std::set<std::string> known(kOtherFrameworks.begin(), kOtherFrameworks.end());
  const auto learn = [&](const rules::Catalogue& from) {
    for (const rules::Sdk& sdk : from.sdks()) known.insert(sdk.id);
  };
  learn(catalogue);
  bool knows_all = false;
  std::vector<std::string> named;
  for (Node value : file.values(when, "frameworks")) {
    std::string name = to_lower(value.text);
    std::ranges::replace(name, '_', '-');
    // A scan loads only the SDKs of its tree's languages.
    if (!known.contains(name) && !std::exchange(knows_all, true))
      learn(rules::Catalogue::load({}).value_or(catalogue));
    value.text = name;
    if (file.choice(value, std::vector<std::string_view>(known.begin(), known.end()))) named.push_back(name);
  }
  return named;
}

bool is_fingerprint(std::string_view text) {
  return text.size() == 32 && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

void read_item_tests(SettingsFile& file, const Node& when, const rules::Catalogue& catalogue,
                     PolicyCondition& tests) {
  for (const std::string_view key : {"rule_ids", "finding_ids"}) {
    for (const Node& id : file.values(when, key)) {
      for (std::string& meant : is_fingerprint(id.text) ? std::vector{std::string(id.text)}
                                                        : file.rule_ids(id.text, id.position, catalogue))
        tests.ids.insert(std::move(meant));
    }
  }
  for (const Node& value : file.values(when, "severity"))
    tests.severities.insert(file.named<model::Severity>(value).value_or(model::Severity::Info));
  tests.min_severity = file.named<model::Severity>(when.at("min_severity"));
  for (const Node& glob : file.values(when, "path_glob")) tests.paths.emplace_back(glob.text);
  tests.only_new = file.truth(when, "new").value_or(false);

  constexpr auto kKinds = std::to_array<std::string_view>({"finding", "escalation"});
  for (const Node& kind : file.values(when, "kind"))
    (file.choice(kind, kKinds) == 1 ? tests.takes_escalations : tests.takes_findings) = true;
  if (tests.takes_findings || tests.takes_escalations) return;
  tests.takes_escalations = std::ranges::any_of(tests.ids, is_escalation_rule);
  tests.takes_findings = !tests.ids.empty() || !tests.severities.empty() || tests.min_severity ||
                         !tests.paths.empty() || when.find("new") != nullptr;
}

PolicyCondition condition_in(SettingsFile& file, const Node& entry, const rules::Catalogue& catalogue) {
  const Node& when = entry.at("when");
  PolicyCondition tests;
  if (!file.allow_keys(when, {"rule_ids", "finding_ids", "severity", "min_severity", "path_glob", "new",
                              "kind", "capabilities_all", "capabilities_any", "frameworks", "agent", "mcp"}))
    return tests;
  // Either would match every scan.
  if (when.entries.empty()) file.fault(entry.position, "this entry needs a 'when' with at least one test.");
  for (const formats::Entry& test : when.entries) {
    if (!test.value.is_scalar() && test.value.items.empty() && test.value.entries.empty())
      file.fault(test.key_position,
                 '\'' + std::string(test.key) + "' is empty. Give it a value, or remove it.");
  }
  read_item_tests(file, when, catalogue, tests);
  tests.capabilities_all = abilities_in(file, when, "capabilities_all");
  tests.capabilities_any = abilities_in(file, when, "capabilities_any");
  tests.frameworks = frameworks_in(file, when, catalogue);
  for (const Node& name : file.values(when, "agent")) tests.agents.emplace_back(name.text);
  file.allow_keys(when.at("mcp"), {"remote", "authentication_evidence"});
  tests.mcp_is_remote = file.truth(when.at("mcp"), "remote");
  tests.mcp_has_authentication = file.truth(when.at("mcp"), "authentication_evidence");
  if (!when.at("mcp").entries.empty() && !tests.mcp_is_remote && !tests.mcp_has_authentication)
    file.fault(when.at("mcp").position,
               "'mcp' needs 'remote' or 'authentication_evidence' as true or false.");
  return tests;
}

}  // namespace

void add_policies(Rulings& rulings, SettingsFile& file, const rules::Catalogue& catalogue) {
  PolicySet& all = rulings.policy ? *rulings.policy : rulings.policy.emplace();
  const Node& root = file.root();
  file.allow_keys(root, {"policies", "default_action", "version"});
  all.default_action = std::max(
      all.default_action,
      file.named<model::PolicyAction>(root.at("default_action")).value_or(model::PolicyAction::Warn));
  std::set<std::string> ids;
  for (const Node& entry : file.list(root, "policies")) {
    if (!file.allow_keys(entry, {"id", "when", "action", "message"})) continue;
    file.required_text(entry, "action");
    Policy policy{
        .id = redact_secrets(file.required_text(entry, "id")),
        .when = condition_in(file, entry, catalogue),
        .action = file.named<model::PolicyAction>(entry.at("action")).value_or(model::PolicyAction::Deny),
        .message = redact_secrets(file.text(entry, "message")),
        .location = file.place_of(entry)};
    // A report holds no absolute path.
    if (file.path().starts_with('/')) policy.location.file = base_name(file.path());
    if (!policy.id.empty() && !ids.insert(policy.id).second)
      file.fault(entry.position, "another policy has the id '" + policy.id + "'. Rename one.");
    all.policies.push_back(std::move(policy));
  }
}

std::optional<Error> add_policy_file(Rulings& rulings, const std::string& path, std::string_view bytes,
                                     const rules::Catalogue& catalogue) {
  SettingsFile file(path, bytes);
  if (file.root().is_null() && !file.error()) file.fault({}, "this file holds no 'policies'.");
  add_policies(rulings, file, catalogue);
  return file.error();
}

}  // namespace agentscan::govern
