#include "markdown_sections.hpp"

#include <algorithm>
#include <span>

#include "agentscan/base/text.hpp"
#include "vulnerabilities.hpp"
#include "wording_governance.hpp"

namespace agentscan::report {
namespace {

constexpr std::size_t kMaxListedWidenings = 50;
constexpr std::size_t kMaxPlacesInCell = 5;

MarkdownPage::Row brief_row(model::Severity severity, const std::string& rule,
                            const model::Location& location, const std::string& text) {
  return {std::string(name_of(severity)), markup::code(rule), markup::code(file_and_line(location)),
          markup::prose_with_code(text)};
}

std::string list_item_of(const Widening& widening, Verbosity verbosity) {
  const model::SubjectChange& change = *widening.change;
  const std::string how = before_and_after(change);
  std::string item =
      "- " + markup::code(change.subject) + ": " + markup::prose(how.empty() ? name_of(change.shift) : how);
  if (widening.escalations.empty()) item += " at " + markup::code(file_and_line(change.location));
  for (const model::Escalation* one : widening.escalations) {
    item += "\n  - **" + std::string(name_of(one->severity)) + ":** " +
            markup::prose_with_code(one->message) + " (" + markup::code(one->rule) + " at " +
            markup::code(file_and_line(one->location)) + ")";
  }
  if (change.description_before != change.description_after) {
    const auto [before, after] = descriptions_of(change, verbosity);
    item += "\n  - **Description was:** " + markup::prose(before) + "\n  - **Description now:** " +
            markup::prose(after);
  }
  return item + '\n';
}

void write_notice_table(MarkdownPage& page, const std::string& heading, std::vector<model::Notice> notices,
                        bool pending) {
  std::erase_if(notices, [&](const model::Notice& one) {
    return (one.kind == model::NoticeKind::PendingSetting) != pending;
  });
  page.table(heading, {"Where", "Notice"}, notices, [](const model::Notice& notice) {
    return MarkdownPage::Row{markup::code(file_and_line(notice.location)),
                             markup::prose_with_code(notice.message)};
  });
}

}  // namespace

void write_verdict(MarkdownPage& page, const model::ScanResult& result) {
  page.block((result.verdict.passed ? "**Passed.** " : "**Failed.** ") +
             markup::prose(join(result.verdict.reasons, " ")));
  if (!result.findings.empty() || result.comparison) page.block(markup::prose(join(worst_of(result), " ")));
  const std::string statuses = count_statuses(result, page.verbosity());
  page.block(summarise(result) + '.' + (statuses.empty() ? "" : ' ' + markup::prose(statuses) + '.'));
  if (is_empty(result.inventory) && result.manifests.empty()) page.block(no_agent_code(result.coverage));
  if (result.vulnerability_check) page.block(markup::prose(describe(*result.vulnerability_check)));
}

void write_briefs(MarkdownPage& page, const std::string& heading,
                  const std::vector<const model::Finding*>& findings) {
  page.table(heading, {"Severity", "Rule", "Where", "Message"}, findings, [](const model::Finding* one) {
    return brief_row(one->severity, one->rule, one->location, one->message);
  });
}

void write_pending_settings(MarkdownPage& page, const model::Governance& governance) {
  write_notice_table(page, "## " + std::string(kPendingSettingsTitle), governance.notices, true);
}

void write_notices(MarkdownPage& page, const model::Governance& governance) {
  const bool names_policy =
      std::ranges::count(governance.notices, model::NoticeKind::UnknownAgent, &model::Notice::kind) > 0;
  write_notice_table(page, names_policy ? "## Settings to mend" : "## Suppressions to mend",
                     governance.notices, false);
}

void write_authority(MarkdownPage& page, const model::Comparison& comparison) {
  if (comparison.changes.empty()) return;
  page.block("## Authority since " + markup::code(comparison.base));
  const ChangeListing listing = list_changes(comparison, page.verbosity());
  const std::size_t shown = shown_count(listing.widenings.size(), kMaxListedWidenings, page.verbosity());
  std::string list;
  for (const Widening& widening : std::span(listing.widenings).first(shown))
    list += list_item_of(widening, page.verbosity());
  if (shown < listing.widenings.size())
    list += "- And " + std::to_string(listing.widenings.size() - shown) + " more (`-v` lists them)\n";
  for (const std::string& other : listing.others) list += "- " + markup::prose(other) + '\n';
  page.block(list);
}

void write_policy(MarkdownPage& page, const model::Governance& governance) {
  if (!governance.policy) return;
  page.table("## Policy", {"Action", "Policy", "Message", "Where"}, governance.policy->matches,
             [&](const model::PolicyMatch& match) {
               std::vector<std::string> places = places_of(match);
               std::ranges::transform(places, places.begin(), markup::code);
               return MarkdownPage::Row{
                   markup::prose(name_of(match.action)), markup::code(match.id),
                   markup::prose(one_line(match.message)),
                   list_of(places, shown_count(places.size(), kMaxPlacesInCell, page.verbosity()))};
             });
}

void write_resolved_and_excused(MarkdownPage& page, const model::ScanResult& result) {
  if (result.comparison) {
    page.table("## Resolved", {"Severity", "Rule", "Where", "Message"}, result.comparison->resolved,
               [](const model::Finding& one) {
                 return brief_row(one.severity, one.rule, one.location, one.message);
               });
  }
  page.table("## Suppressed", {"Severity", "Rule", "Where", "Reason"}, list_excused(result),
             [](const Excused& one) { return brief_row(one.severity, one.rule, one.location, one.why); });
}

void write_scorecard_categories(MarkdownPage& page, const std::string& heading, const model::Scores& scores) {
  page.table(heading, {"Category", "Out of 10", "Status", "Findings"}, scores.scorecard_categories,
             [](const model::ScorecardLine& line) {
               return MarkdownPage::Row{markup::prose(line.name), model::in_units(line.tenths),
                                        std::string(name_of(line.grade)), std::to_string(line.findings)};
             });
}

void write_posture(MarkdownPage& page, const model::Scores& scores) {
  page.table("## Posture", {"Category", "Out of 100", "Findings"}, scores.categories,
             [](const model::CategoryScore& category) {
               return MarkdownPage::Row{markup::prose(category.name), std::to_string(category.score),
                                        std::to_string(category.findings)};
             });
}

void write_boundary(MarkdownPage& page, const model::Assurance& assurance) {
  std::string list;
  for (const auto& [title, phrases] : parts_of(assurance))
    list += "- **" + title + ":** " + markup::prose(join(phrases, "; ")) + '\n';
  if (list.empty()) return;
  page.block("## What this scan covers");
  page.block(list);
}

}  // namespace agentscan::report
