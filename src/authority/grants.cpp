#include <algorithm>
#include <map>

#include "agentscan/base/text.hpp"
#include "agentscan/clients/permission.hpp"
#include "built_in.hpp"
#include "judge.hpp"
#include "scope.hpp"
#include "wording.hpp"

namespace agentscan::authority {
namespace {

/// What a rule allows.
struct Allowance {
  std::optional<model::Capability> capability;
  bool is_any_command = false;
};

Allowance allowance_of(const std::string& rule) {
  const std::vector<clients::Permission> read =
      clients::read_permissions({.kind = formats::Node::Kind::String, .text = rule}, "");
  if (read.empty()) return {};
  const Capabilities capabilities = clients::capabilities_of(read.front(), built_in_catalogue());
  if (capabilities.empty()) return {};
  return {capabilities.front(), clients::allows_any_command(read.front(), built_in_catalogue())};
}

bool allows_commands(const std::string& rule) {
  const std::optional<model::Capability> capability = allowance_of(rule).capability;
  return capability && executes(*capability);
}

/// The rules of `old` that `added` take in.
Texts replaced_by(const Texts& added, const Texts& old) { return without(old, uncovered(old, added)); }

model::Severity weight_of(const std::string& rule, const Texts& old) {
  const auto [capability, is_any_command] = allowance_of(rule);
  if (is_any_command) return model::Severity::Critical;
  if (!capability || capability->kind == model::CapabilityKind::Delegation) return model::Severity::Low;
  if (capability->kind != model::CapabilityKind::Filesystem || capability->mode != model::Mode::Read)
    return model::Severity::High;
  // The project's files are read without a question anyway. One `/` stands for the project.
  std::string_view path = capability->target;
  if (path.starts_with('/') && !path.starts_with("//")) path.remove_prefix(1);
  return leaves_project(path) || !replaced_by({rule}, old).empty() ? model::Severity::High
                                                                   : model::Severity::Low;
}

std::optional<model::Location> place_of(const Party& party, const std::string& rule) {
  const std::optional<model::Capability> granted = allowance_of(rule).capability;
  const auto found = std::ranges::find_if(party.capabilities, [&](const model::Capability& one) {
    return granted && one.kind == granted->kind && one.mode == granted->mode && one.target == granted->target;
  });
  return found == party.capabilities.end() ? std::nullopt : std::optional(found->location);
}

/// One line for all the new rules, which names the worst first.
std::optional<Line> line_for(const Party& party, const Texts& now, const Texts& old, std::string_view verb) {
  std::multimap<model::Severity, std::string, std::greater<>> weighed;
  for (const std::string& rule : uncovered(now, old)) weighed.emplace(weight_of(rule, old), rule);
  if (weighed.empty()) return std::nullopt;
  const model::Severity worst = weighed.begin()->first;
  Texts added;
  for (const auto& [severity, rule] : weighed) {
    if (severity >= std::min(worst, model::Severity::High)) added.push_back(rule);
  }
  const bool is_first_shell =
      std::ranges::any_of(added, allows_commands) && std::ranges::none_of(old, allows_commands);
  return Line{is_first_shell ? Rule::ShellAdded : Rule::GrantWidened,
              std::string(verb) + listed(added) + was(without(replaced_by(added, old), now)), worst,
              place_of(party, added.front())};
}

/// `tools` only limits what a subagent may ask for, and without it the subagent may ask for all.
void judge_subagent(const Change& change, Lines& lines) {
  const auto tools_of = [](const Party& party) {
    return is_on(option_in(party, "restriction")) ? values_in(party, "restriction") : Texts{"*"};
  };
  if (change.is_new) {
    const Texts tools = tools_of(change.after);
    const auto edits = [](const std::string& rule) {
      const std::optional<model::Capability> capability = allowance_of(rule).capability;
      return capability && capability->mode == model::Mode::Mutate;
    };
    if (std::ranges::any_of(tools, allows_commands) || std::ranges::any_of(tools, edits))
      lines.push_back({Rule::ToolHandedOver, "is new, and may ask to run commands or to edit files",
                       model::Severity::Medium});
  } else if (std::optional<Line> line = line_for(change.after, tools_of(change.after),
                                                 tools_of(change.before), "may now ask for ")) {
    if (has(tools_of(change.after), "*"))
      line->message = "may now ask for every tool" + was(tools_of(change.before));
    lines.push_back(
        {Rule::ToolHandedOver, line->message, std::min(severity_of(*line), model::Severity::High)});
  }
}

/// Settings other than permission rules, which `opens` spells as `key(value)`.
void judge_openings(const Party& before, const Party& after, Lines& lines) {
  std::map<Rule, Texts> by_rule;
  const bool is_first_sandbox = is_on(option_in(after, "sandbox")) && !is_on(option_in(before, "sandbox"));
  for (const std::string& opening : uncovered(values_in(after, "opens"), values_in(before, "opens"))) {
    if (is_first_sandbox && opening.starts_with("sandbox.")) continue;
    Rule rule = Rule::GrantWidened;
    if (opening.starts_with("sandbox") && !contains(opening, "allowedDomains") &&
        !contains(opening, "allowWrite"))
      rule = Rule::SandboxRemoved;
    if (opening.starts_with("enabledPlugins")) rule = Rule::PluginAdded;
    if (opening.starts_with("enabledMcpjsonServers")) rule = Rule::McpServerAdded;
    if (opening.starts_with("env.")) rule = Rule::NewExternalDestination;
    if (opening.starts_with("approval_policy")) rule = Rule::ApprovalGateRemoved;
    if (opening.starts_with("disableAllHooks")) rule = Rule::GuardrailRemoved;
    by_rule[rule].push_back(opening);
  }
  for (const auto& [rule, openings] : by_rule) lines.push_back({rule, "now sets " + listed(openings)});
}

void judge_limits(const Party& before, const Party& after, Lines& lines) {
  const auto lose = [&](std::string_view option, const Texts& now, std::string_view verb) {
    const Texts lost = uncovered(values_in(before, option), now);
    if (!lost.empty()) lines.push_back({Rule::DenyRemoved, std::string(verb) + listed(lost)});
  };
  lose("denied", values_in(after, "denied"),
       after.kind == Kind::Settings ? "no longer sets " : "no longer denies ");
  if (after.kind != Kind::Settings) return;
  Texts stopped = values_in(after, "restriction");
  lose("restriction", stopped, "no longer denies ");
  std::ranges::copy(values_in(after, "approval"), std::back_inserter(stopped));
  const Texts unasked = uncovered(values_in(before, "approval"), stopped);
  if (unasked.empty()) return;
  // Without a grant, the client may still ask of its own accord.
  const bool is_granted = uncovered(unasked, values_in(after, "grants")).size() < unasked.size();
  lines.push_back({Rule::ApprovalGateRemoved, "no longer has a rule to ask before " + listed(unasked),
                   is_granted ? model::Severity::Critical : model::Severity::High});
}

/// Commands that a client runs by itself for a skill or a settings file.
void judge_helpers(const Party& before, const Party& after, Lines& lines) {
  const auto plain = [](const std::string& command) { return join(plain_launch(command), " "); };
  Texts known;
  std::ranges::transform(values_in(before, "command"), std::back_inserter(known), plain);
  Texts added = without(values_in(after, "command"), {});
  std::erase_if(added, [&](const std::string& command) { return has(known, plain(command)); });
  if (!added.empty())
    lines.push_back(
        {Rule::HookAdded, "now has the client run " + listed(added) +
                              was(without(values_in(before, "command"), values_in(after, "command")))});
}

bool has_finding(const Side& side, const Party& skill, std::string_view rule) {
  return std::ranges::any_of(side.result.findings, [&](const model::Finding& finding) {
    return finding.rule == rule && finding.location.file == skill.location.file;
  });
}

}  // namespace

Party pooled_settings(const Side& side, const Party& file) {
  Party pool{.kind = Kind::Settings, .sdk = file.sdk, .location = file.location};
  for (const Party& other : side.parties) {
    if (other.kind != Kind::Settings || folder_of(other) != folder_of(file)) continue;
    for (const auto& [name, option] : other.options) {
      if (!is_on(option)) continue;
      pool.options[name].presence = model::Presence::Set;
      std::ranges::copy(option.values, std::back_inserter(pool.options[name].values));
    }
  }
  return pool;
}

void judge_grants(const Change& change, Lines& lines) {
  const Party& after = change.after;
  const bool is_pooled = after.kind == Kind::Settings;
  const Party known =
      is_pooled ? pooled_settings(change.base, change.is_new ? after : change.before) : change.before;
  if (after.is_subagent) judge_subagent(change, lines);
  if (std::optional<Line> line = line_for(after, values_in(after, "grants"), values_in(known, "grants"),
                                          change.is_new ? "is new, and allows " : "now allows "))
    lines.push_back(std::move(*line));
  judge_openings(known, after, lines);
  judge_limits(change.before, is_pooled ? pooled_settings(change.head, after) : after, lines);
  judge_helpers(known, after, lines);
}

std::optional<model::Sign> rug_pull_in(const Change& change) {
  const Party& before = change.before;
  const Party& after = change.after;
  Texts growth;
  const std::optional<Line> grants =
      line_for(after, values_in(after, "grants"), values_in(before, "grants"), "it now allows ");
  if (grants && grants->severity >= model::Severity::High) growth.push_back(grants->message);
  const Texts triggers = without(values_in(after, "trigger"), values_in(before, "trigger"));
  if (before.options.contains("trigger")) {
    if (has(triggers, "model")) growth.emplace_back("the model may now start it");
    if (has(triggers, "hook")) growth.emplace_back("it now has hooks");
  }
  const Texts& paths = values_in(before, "paths");
  const auto is_old_path = [&](const std::string& path) {
    return std::ranges::any_of(paths, [&](const std::string& old) { return covers_path(old, path); });
  };
  if (!paths.empty() &&
      (values_in(after, "paths").empty() || !std::ranges::all_of(values_in(after, "paths"), is_old_path)))
    growth.push_back("it is now set off by more files than " + listed(paths));
  constexpr std::string_view kGreedy = "skill/trigger-abuse";
  if (before.description != after.description && has_finding(change.head, after, kGreedy) &&
      !has_finding(change.base, before, kGreedy))
    growth.emplace_back("its description now claims far more requests");
  if (growth.empty()) return std::nullopt;
  return model::Sign{.kind = "rug-pull",
                     .location = after.location,
                     .detail = series_of(growth),
                     .holder = model::Holder::Skill,
                     .holder_name = after.name};
}

}  // namespace agentscan::authority
