#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <tuple>

#include "agentscan/base/plural.hpp"
#include "agentscan/base/text.hpp"
#include "wording.hpp"

namespace agentscan::report {

std::vector<std::string> describe(const std::vector<model::Capability>& capabilities, Verbosity verbosity) {
  constexpr std::size_t kMaxTargets = 2;
  struct Targets {
    std::set<std::string> known;
    bool has_unknown = false;
  };
  std::map<std::tuple<int, model::CapabilityKind, model::Place>, Targets> groups;
  for (const model::Capability& capability : capabilities) {
    Targets& targets = groups[{-static_cast<int>(capability.mode), capability.kind, capability.place}];
    targets.has_unknown = targets.has_unknown || capability.target.empty();
    if (!capability.target.empty()) targets.known.insert(capability.target);
  }

  std::vector<std::string> phrases;
  for (const auto& [key, targets] : groups) {
    const auto& [weakness, kind, place] = key;
    std::string phrase =
        std::string(name_of(kind)) + "/" + std::string(name_of(static_cast<model::Mode>(-weakness)));
    if (place == model::Place::Sandbox) phrase += " in a sandbox";
    if (!targets.known.empty()) {
      std::vector<std::string> names(targets.known.begin(), targets.known.end());
      if (targets.has_unknown) names.emplace_back("others");
      phrase += " (" + list_of(names, shown_count(names.size(), kMaxTargets, verbosity)) + ")";
    }
    phrases.push_back(std::move(phrase));
  }
  return phrases;
}

std::string_view kind_of(const model::Skill& skill) { return skill.is_command ? "command" : "skill"; }

std::string_view verdict_of(const model::Skill& skill) {
  if (skill.max_severity >= model::Severity::High) return "unsafe";
  return is_safe(skill) ? "safe" : "incomplete";
}

std::string count_verdicts(const std::vector<model::Skill>& skills) {
  std::vector<std::string> counts;
  for (const std::string_view verdict : {"unsafe", "incomplete", "safe"}) {
    if (const auto count = std::ranges::count(skills, verdict, verdict_of); count > 0)
      counts.push_back(std::to_string(count) + " " + std::string(verdict));
  }
  return join(counts, ", ");
}

SkillListing list_skills(const std::vector<model::Skill>& skills, Verbosity verbosity) {
  constexpr std::size_t kMaxSkillsInRows = 10;
  const bool is_short = shown_count(skills.size(), kMaxSkillsInRows, verbosity) == skills.size();
  SkillListing listing;
  for (const model::Skill& skill : skills) {
    if (is_short || !is_safe(skill) || skill.max_severity >= model::Severity::Medium) {
      listing.in_rows.push_back(&skill);
    } else {
      listing.by_name.push_back(skill.name);
    }
  }
  std::ranges::stable_sort(listing.in_rows, std::greater{}, [](const model::Skill* skill) {
    return std::pair(!is_safe(*skill), skill->max_severity);
  });
  return listing;
}

bool is_empty(const model::Inventory& inventory) {
  return inventory.agents.empty() && inventory.tools.empty() && inventory.mcp_servers.empty() &&
         inventory.components.empty() && inventory.skills.empty();
}

std::string count_inventory(const model::Inventory& inventory) {
  std::vector<std::string> counts;
  if (!inventory.agents.empty()) counts.push_back(count_of(inventory.agents.size(), "agent"));
  if (!inventory.mcp_servers.empty()) counts.push_back(count_of(inventory.mcp_servers.size(), "MCP server"));
  const bool should_have_tools =
      !inventory.agents.empty() ||
      std::ranges::count(inventory.mcp_servers, model::ServerRole::Offered, &model::McpServer::role) > 0;
  const auto add = [&](const auto& items, auto kind, auto field, std::string_view plural = {}) {
    const auto count = static_cast<std::size_t>(std::ranges::count(items, kind, field));
    if (count > 1 && !plural.empty()) {
      counts.push_back(std::to_string(count) + " " + std::string(plural));
    } else if (count > 0 || (name_of(kind) == "tool" && should_have_tools)) {
      counts.push_back(count_of(count, name_of(kind)));
    }
  };
  for (const auto kind : {model::ToolKind::Tool, model::ToolKind::Resource, model::ToolKind::Prompt})
    add(inventory.tools, kind, &model::Tool::kind);
  using enum model::ComponentKind;
  for (const auto kind : {Guardrail, Session, Model, Workflow, Plugin, Hook})
    add(inventory.components, kind, &model::Component::kind);
  add(inventory.components, Policy, &model::Component::kind, "policies");
  const auto add_counted = [&](std::ptrdiff_t count, std::string_view noun) {
    if (count > 0) counts.push_back(count_of(static_cast<std::size_t>(count), noun));
  };
  add_counted(std::ranges::count(inventory.components, Settings, &model::Component::kind), "settings file");
  for (const std::string_view kind : {"skill", "command"})
    add_counted(std::ranges::count(inventory.skills, kind, kind_of), kind);
  if (const std::size_t count = inventory.dependencies.size(); count > 0)
    counts.push_back(std::to_string(count) + (count == 1 ? " dependency" : " dependencies"));
  return join(counts, ", ");
}

std::string no_agent_code(const model::Coverage& coverage) {
  if (coverage.files_scanned == 0) {
    return "No agent code found: no file in a supported language was scanned.";
  }
  return "No agent code found: no agent, tool, MCP server or skill in " +
         count_of(coverage.files_scanned, "source file") + ".";
}

}  // namespace agentscan::report
