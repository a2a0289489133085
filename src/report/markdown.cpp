#include <algorithm>
#include <utility>

#include "agentscan/base/text.hpp"
#include "fleet.hpp"
#include "formats.hpp"
#include "markdown_sections.hpp"
#include "markup.hpp"
#include "snippet.hpp"
#include "trust_wording.hpp"
#include "wording.hpp"
#include "wording_governance.hpp"

namespace agentscan::report {
namespace {

using markup::code;
using markup::prose;
using markup::prose_with_code;
using Row = MarkdownPage::Row;

// These keep a report within the 1 MiB of a GitHub step summary.
constexpr std::size_t kMaxDetailedFindings = 100;
constexpr std::size_t kMaxReaches = 10;

std::string code_list(std::vector<std::string> names) {
  std::ranges::transform(names, names.begin(), code);
  return join(names, ", ");
}

class MarkdownWriter {
 public:
  MarkdownWriter(const model::ScanResult& result, Verbosity verbosity)
      : result_(result), verbosity_(verbosity), page_("agentscan report", verbosity) {}

  std::string write() && {
    const bool is_verbose = verbosity_ == Verbosity::Verbose;
    write_verdict(page_, result_);
    if (has_scores(result_)) page_.block(describe(result_.scores) + ".");
    if (result_.fleet) write_targets(page_, *result_.fleet);
    write_pending_settings(page_, result_.governance);
    if (result_.comparison) write_authority(page_, *result_.comparison);
    write_findings();
    write_briefs(page_, "## Existing findings", findings_with(result_, model::Status::Existing));
    write_policy(page_, result_.governance);
    write_notices(page_, result_.governance);
    if (is_verbose) write_resolved_and_excused(page_, result_);
    if (verbosity_ != Verbosity::Quiet) {
      if (is_verbose || !result_.comparison) write_inventory(result_.inventory);
      write_trust();
      write_coverage(result_.coverage);
    }
    if (is_verbose && has_scores(result_)) {
      write_scorecard_categories(page_, "## Scorecard", result_.scores);
      write_posture(page_, result_.scores);
    }
    if (is_verbose) write_boundary(page_, result_.assurance);
    return std::move(page_).finish();
  }

 private:
  void write_findings() {
    const std::vector<const model::Finding*> findings = findings_with(result_, model::Status::New);
    if (findings.empty()) return;
    page_.block(result_.comparison ? "## New findings" : "## Findings");
    std::vector<const model::Finding*> brief;
    std::size_t detailed = 0;
    for (const model::Finding* finding : findings) {
      if (!is_minor(*finding) && (detailed++ < kMaxDetailedFindings || verbosity_ == Verbosity::Verbose)) {
        write_finding(*finding);
      } else {
        brief.push_back(finding);
      }
    }
    write_briefs(page_, "### In brief", brief);
  }

  void write_finding(const model::Finding& finding) {
    page_.block("### " + std::string(name_of(finding.severity)) + ": " + prose_with_code(finding.message));
    page_.block("Rule " + code(finding.rule) + " at " + code(file_line_and_column(finding.location)));
    Page page({});
    write_snippet(page, finding);
    page_.block(markup::fenced(std::move(page).finish(), "text"));

    std::string list;
    const auto item = [&](const std::string& name, std::string_view text) {
      list += "- **" + name + ":** " + prose_with_code(text) + "\n";
    };
    const std::vector<std::string> reaches = describe_reaches(finding);
    const std::size_t shown = shown_count(reaches.size(), kMaxReaches, verbosity_);
    for (std::size_t index = 0; index < shown; ++index) item("Reach", reaches[index]);
    if (shown < finding.reaches.size()) {
      item("Reach", "and " + std::to_string(finding.reaches.size() - shown) + " more tools");
    }
    for (const std::string& note : finding.notes) item("Note", note);
    item("Confidence", name_of(finding.confidence));
    if (const model::RuleInfo* rule = rule_of(result_, finding)) {
      if (!rule->cwe.empty()) item("Weakness", join(rule->cwe, ", "));
      item("Fix", one_line(rule->fix));
    }
    page_.block(list);
  }

  void write_inventory(const model::Inventory& inventory) {
    if (is_empty(inventory)) return;
    page_.block("## Found " + count_inventory(inventory));
    const auto abilities = [&](const auto& item) {
      return prose(join(describe(item.capabilities, verbosity_), ", "));
    };
    page_.table("### Agents", {"Agent", "SDK", "Where", "Tools", "Delegates to", "Capabilities"},
                inventory.agents, [&](const model::Agent& agent) {
                  return Row{code(agent.name),
                             prose(agent.sdk),
                             code(file_and_line(agent.location)),
                             code_list(names_at(agent.tools, inventory.tools)) +
                                 (agent.tools_complete ? "" : " (not all resolved)"),
                             code_list(names_at(agent.delegates, inventory.agents)),
                             abilities(agent)};
                });
    page_.table("### MCP servers", {"Server", "SDK", "Where", "Role"}, inventory.mcp_servers,
                [](const model::McpServer& server) {
                  return Row{code(server.name), prose(server.sdk), code(file_and_line(server.location)),
                             std::string(name_of(server.role))};
                });
    page_.table("### Tools", {"Tool", "SDK", "Where", "Capabilities", "Approval"}, inventory.tools,
                [&](const model::Tool& tool) {
                  return Row{code(tool.name) + (tool.kind == model::ToolKind::Tool
                                                    ? ""
                                                    : " (" + std::string(name_of(tool.kind)) + ")"),
                             prose(tool.sdk), code(file_and_line(tool.location)), abilities(tool),
                             std::string(name_of(tool.approval))};
                });
    write_skills(inventory.skills);
  }

  void write_skills(const std::vector<model::Skill>& skills) {
    if (skills.empty()) return;
    const std::string heading = "### Skill verdicts: " + count_verdicts(skills);
    SkillListing listing = list_skills(skills, verbosity_);
    if (listing.in_rows.empty()) page_.block(heading);
    page_.table(heading, {"Skill", "Verdict", "Worst finding", "Where", "Capabilities"}, listing.in_rows,
                [&](const model::Skill* skill) {
                  return Row{code((skill->is_command ? "/" : "") + skill->name),
                             std::string(verdict_of(*skill)),
                             std::string(skill->max_severity ? name_of(*skill->max_severity) : "none"),
                             code(skill->location.file),
                             prose(join(describe(skill->capabilities, verbosity_), ", "))};
                });
    std::vector<std::string>& names = listing.by_name;
    std::ranges::transform(names, names.begin(), code);
    if (!names.empty())
      page_.block("Safe, with no finding above low: " +
                  list_of(names, shown_count(names.size(), MarkdownPage::kMaxRows, verbosity_)) + ".");
  }

  void write_trust() {
    for (const model::Assessment& assessment : result_.manifests) {
      page_.table(
          "## Manifest " + code(assessment.manifest), {"Level", "Points", "Outcome"}, assessment.levels,
          [&](const model::LevelResult& result) {
            return Row{std::to_string(number_of(result.level)) + ' ' + std::string(level_title(result.level)),
                       std::to_string(result.points), prose(outcome_of(result, assessment))};
          });
      page_.block("**Trust score:** " + prose(score_in_context(assessment) + ". " + way_to_more(assessment)));
    }
    if (result_.model_review) page_.block("**Model review:** " + prose(describe(*result_.model_review)));
  }

  void write_coverage(const model::Coverage& coverage) {
    // Failures first, so that the cap never hides one behind what was left out on purpose.
    std::vector<model::Skip> skipped = coverage.skipped;
    std::ranges::stable_sort(skipped, {}, [](const model::Skip& skip) { return is_deliberate(skip.reason); });
    page_.table("## Not scanned", {"Path", "Reason", "Detail"}, skipped, [](const model::Skip& skip) {
      return Row{code(skip.file), std::string(name_of(skip.reason)), prose(skip.detail)};
    });
    page_.table("## Analysed in part", {"Where", "Reason", "Detail"}, coverage.gaps,
                [](const model::Gap& gap) {
                  return Row{code(file_and_line(gap.location)), std::string(name_of(gap.kind)),
                             prose_with_code(gap.detail)};
                });
  }

  const model::ScanResult& result_;
  Verbosity verbosity_;
  MarkdownPage page_;
};

}  // namespace

std::string render_markdown(const model::ScanResult& result, const Display& display) {
  return MarkdownWriter(result, display.verbosity).write();
}

}  // namespace agentscan::report
