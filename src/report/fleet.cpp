#include "fleet.hpp"

#include <algorithm>

#include "agentscan/base/plural.hpp"
#include "agentscan/base/text.hpp"
#include "agentscan/report/printable.hpp"
#include "text_sections.hpp"

namespace agentscan::report {
namespace {

std::string_view target_verdict(const model::Target& target) {
  if (!target.error.empty()) return "error";
  return target.passed ? "passed" : "failed";
}

std::string_view worst_in(const model::Target& target) {
  return target.max_severity ? name_of(*target.max_severity) : "none";
}

std::string contents_of(const model::Target& target) {
  std::vector<std::string> counts;
  for (const auto& [count, noun] :
       {std::pair(target.agents, "agent"), std::pair(target.tools, "tool"),
        std::pair(target.mcp_servers, "MCP server"), std::pair(target.skills, "skill")}) {
    if (count > 0) counts.push_back(count_of(count, noun));
  }
  return counts.empty() ? "no agent code" : join(counts, ", ");
}

std::vector<std::string> row_of(const model::Target& target) {
  if (!target.error.empty()) return {target.name, "error", "", "", "none", target.error};
  return {target.name,
          std::string(target_verdict(target)),
          std::to_string(target.findings),
          std::string(worst_in(target)),
          target.is_complete ? "complete" : "incomplete",
          contents_of(target)};
}

}  // namespace

std::string count_targets(const model::Fleet& fleet) {
  std::vector<std::string> counts;
  for (const auto& [verdict, word] :
       {std::pair("failed", " failed"), std::pair("error", " not scanned"), std::pair("passed", " passed")}) {
    const auto count = std::ranges::count(fleet.targets, std::string_view(verdict), target_verdict);
    if (count > 0) counts.push_back(std::to_string(count) + word);
  }
  std::string text = count_of(fleet.targets.size(), "target");
  if (fleet.shard)
    text += " in shard " + std::to_string(fleet.shard->index) + '/' + std::to_string(fleet.shard->count);
  return counts.empty() ? text : text + ": " + join(counts, ", ");
}

TargetTable table_of(const model::Fleet& fleet) {
  std::vector<const model::Target*> targets;
  targets.reserve(fleet.targets.size());
  for (const model::Target& target : fleet.targets) targets.push_back(&target);
  std::ranges::stable_sort(targets, std::greater{}, [](const model::Target* one) {
    return std::tuple(!one->error.empty(), !one->passed, one->max_severity, !one->is_complete);
  });
  TargetTable table{.titles = {"Target", "Verdict", "Findings", "Worst", "Coverage", "Contents"}};
  for (const model::Target* target : targets) table.rows.push_back(row_of(*target));
  return table;
}

void write_fleet(JsonWriter& json, const model::Fleet& fleet) {
  if (const auto& shard = fleet.shard) {
    json.object("shard", [&] {
      json.number("index", shard->index);
      json.number("count", shard->count);
      json.text("plan", shard->plan);
      json.texts("setup", shard->setup);
    });
  }
  json.objects("targets", fleet.targets, [&](const model::Target& target) {
    json.text("name", target.name);
    json.text("kind", name_of(target.kind));
    json.text("verdict", target_verdict(target));
    if (!target.error.empty()) json.text("error", target.error);
    json.boolean("complete", target.is_complete);
    json.text("max_severity", worst_in(target));
    json.object("counts", [&] {
      json.number("findings", target.findings);
      json.number("agents", target.agents);
      json.number("tools", target.tools);
      json.number("mcp_servers", target.mcp_servers);
      json.number("skills", target.skills);
    });
  });
}

void write_targets(Page& page, const model::Fleet& fleet, bool is_whole) {
  constexpr std::size_t kMostRows = 30;
  constexpr std::size_t kWidestName = 60;
  TargetTable table = table_of(fleet);
  const std::size_t count = table.rows.size();
  if (count == 0) return;
  table.rows.resize(is_whole ? count : shown_count(count, kMostRows, page.verbosity()));
  std::vector<std::vector<Styled>> rows(1);
  for (const std::string& title : table.titles) rows.front().push_back({title, Style::Bold});
  for (const std::vector<std::string>& row : table.rows) {
    std::vector<Styled>& cells = rows.emplace_back();
    for (const std::string& cell : row) cells.push_back({printable(cell)});
    cells[1].style = row[1] == "passed" ? Style::Green : Style::Red;
  }
  page.gap();
  page.table(std::move(rows), kWidestName);
  write_remainder(page, count - table.rows.size(), "more target");
}

void write_targets(MarkdownPage& page, const model::Fleet& fleet) {
  const TargetTable table = table_of(fleet);
  page.table("## " + count_targets(fleet), table.titles, table.rows, [](MarkdownPage::Row row) {
    row.front() = markup::code(row.front());
    row.back() = markup::prose(row.back());
    return row;
  });
}

}  // namespace agentscan::report
