#include <algorithm>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "agentscan/base/text.hpp"
#include "agentscan/report/printable.hpp"
#include "text_sections.hpp"
#include "wording.hpp"

namespace agentscan::report {
namespace {

constexpr std::size_t kMaxAgents = 6;
constexpr std::size_t kMaxServers = 6;
constexpr std::size_t kMaxTools = 15;
constexpr std::size_t kMaxSkills = 20;
constexpr std::size_t kVerdictColumns = 14;
constexpr std::size_t kMaxNames = 8;
constexpr std::size_t kKindColumns = 9;
constexpr std::size_t kLeastCapabilityColumns = 32;

Styled kind_label(const std::string& kind) { return {padded("  " + kind, kKindColumns), Style::Frame}; }

void write_detail(Page& page, const std::string& text) {
  page.paragraph({std::string(kKindColumns + 2, ' ')}, {text});
}

/// Orders by the strongest thing that each can do to the host.
int power_of(const std::vector<model::Capability>& capabilities) {
  int power = 0;
  for (const model::Capability& capability : capabilities) {
    power =
        std::max(power, capability.place == model::Place::Host ? static_cast<int>(capability.mode) + 1 : 1);
  }
  return power;
}

/// All of them in their own order or, if there are too many, the most powerful.
template <typename Item>
std::vector<const Item*> pick(const std::vector<Item>& items, std::size_t cap, Verbosity verbosity) {
  std::vector<const Item*> picked(items.size());
  std::ranges::transform(items, picked.begin(), [](const Item& item) { return &item; });
  const std::size_t shown = shown_count(items.size(), cap, verbosity);
  if (shown < items.size()) {
    std::ranges::stable_sort(picked, std::greater{},
                             [](const Item* item) { return power_of(item->capabilities); });
    picked.resize(shown);
  }
  return picked;
}

void write_agents(Page& page, const model::Inventory& inventory) {
  const auto names = [&](const std::vector<std::string>& items) {
    return list_of(items, shown_count(items.size(), kMaxNames, page.verbosity()));
  };
  const auto agents = pick(inventory.agents, kMaxAgents, page.verbosity());
  for (const model::Agent* agent : agents) {
    page.paragraph(kind_label("agent"),
                   {agent->name + " (" + agent->sdk + ", " + file_and_line(agent->location) + ")"});
    std::string tools = names(names_at(agent->tools, inventory.tools));
    if (!agent->tools_complete) tools += tools.empty() ? "not resolved" : "; others not resolved";
    if (!tools.empty()) write_detail(page, "tools: " + tools);
    if (!agent->servers.empty())
      write_detail(page, "MCP servers: " + names(names_at(agent->servers, inventory.mcp_servers)));
    if (!agent->delegates.empty())
      write_detail(page, "delegates to: " + names(names_at(agent->delegates, inventory.agents)));
    if (!agent->capabilities.empty()) {
      write_detail(page, "can: " + join(describe(agent->capabilities, page.verbosity()), ", "));
    }
  }
  write_remainder(page, inventory.agents.size() - agents.size(), "more agent");
}

void write_servers(Page& page, const model::Inventory& inventory) {
  const std::size_t shown = shown_count(inventory.mcp_servers.size(), kMaxServers, page.verbosity());
  for (std::size_t index = 0; index < shown; ++index) {
    const model::McpServer& server = inventory.mcp_servers[index];
    page.paragraph(kind_label(server.role == model::ServerRole::Offered ? "server" : "client"),
                   {server.name + " (" + server.sdk + ", " + file_and_line(server.location) + ")"});
  }
  write_remainder(page, inventory.mcp_servers.size() - shown, "more MCP server");
}

std::string abilities_of(const model::Tool& tool, Verbosity verbosity) {
  std::string text =
      tool.kind == model::ToolKind::Tool ? "" : "MCP " + std::string(name_of(tool.kind)) + "; ";
  text +=
      tool.capabilities.empty() ? "no capability found" : join(describe(tool.capabilities, verbosity), ", ");
  if (tool.brings_untrusted_content) text += "; brings untrusted content";
  if (tool.approval == model::Presence::Set) text += "; needs approval";
  return text;
}

/// A table where there is room for one, and else two lines for each tool.
void write_tools(Page& page, const model::Inventory& inventory) {
  const auto tools = pick(inventory.tools, kMaxTools, page.verbosity());
  std::size_t name_columns = 0;
  std::size_t place_columns = 0;
  for (const model::Tool* tool : tools) {
    name_columns = std::max(name_columns, display_width(printable(tool->name)) + 2);
    place_columns = std::max(place_columns, display_width(printable(file_and_line(tool->location))) + 2);
  }
  const std::size_t indent = kKindColumns + name_columns + place_columns;

  for (const model::Tool* tool : tools) {
    const std::string abilities = abilities_of(*tool, page.verbosity());
    if (indent + kLeastCapabilityColumns > page.width()) {
      page.paragraph(kind_label("tool"), {tool->name + " (" + file_and_line(tool->location) + ")"});
      write_detail(page, abilities);
      continue;
    }
    page.row({kind_label("tool"),
              {padded(printable(tool->name), name_columns)},
              {padded(printable(file_and_line(tool->location)), place_columns), Style::Faint}},
             indent, abilities);
  }
  write_remainder(page, inventory.tools.size() - tools.size(), "more tool");
}

void write_components(Page& page, const std::vector<model::Component>& components) {
  for (const model::Component& component : components) {
    page.paragraph(kind_label("part"), {std::string(name_of(component.kind)) + " " + component.name + " (" +
                                        component.sdk + ", " + file_and_line(component.location) + ")"});
  }
}

void write_skills(Page& page, const std::vector<model::Skill>& skills) {
  if (skills.empty()) return;
  page.heading("Skill verdicts: " + count_verdicts(skills));
  const SkillListing listing = list_skills(skills, page.verbosity());
  const std::size_t shown = shown_count(listing.in_rows.size(), kMaxSkills, page.verbosity());
  const auto label = [](std::string_view verdict, Style style) {
    return Styled{padded("  " + std::string(verdict), kVerdictColumns), style};
  };
  for (const model::Skill* skill : std::span(listing.in_rows).first(shown)) {
    std::string text = (skill->is_command ? "/" : "") + skill->name + " (" + skill->location.file + ")";
    if (skill->max_severity) text += "; worst finding: " + std::string(name_of(*skill->max_severity));
    if (!skill->is_complete) text += "; not all of it was analysed";
    if (!skill->capabilities.empty() && (listing.by_name.empty() || !is_safe(*skill)))
      text += "; can: " + join(describe(skill->capabilities, page.verbosity()), ", ");
    page.paragraph(label(verdict_of(*skill), is_safe(*skill) ? Style::Green : Style::Red), {text});
  }
  write_remainder(page, listing.in_rows.size() - shown, "more flagged skill");
  if (listing.by_name.empty()) return;
  const std::size_t named = shown_count(listing.by_name.size(), kMaxNames, page.verbosity());
  page.paragraph(label("safe", Style::Green), {list_of(listing.by_name, named) +
                                               (named < listing.by_name.size() ? " (-v lists them)" : "")});
}

}  // namespace

void write_inventory(Page& page, const model::Inventory& inventory) {
  if (is_empty(inventory)) return;
  page.heading("Found " + count_inventory(inventory));
  write_agents(page, inventory);
  write_servers(page, inventory);
  write_tools(page, inventory);
  if (page.verbosity() == Verbosity::Verbose) write_components(page, inventory.components);
  write_skills(page, inventory.skills);
}

}  // namespace agentscan::report
