#include <algorithm>
#include <set>
#include <utility>

#include "agentscan/base/plural.hpp"
#include "agentscan/base/text.hpp"
#include "comment_rows.hpp"
#include "formats.hpp"
#include "inert_text.hpp"
#include "vulnerabilities.hpp"
#include "wording.hpp"

namespace agentscan::report {
namespace {

using ci::as_code;
using ci::as_words;
using model::Status;

// With their headings and the other lines, these keep a comment within 60 lines and 65,536 bytes.
constexpr std::size_t kEscalationRows = 15;
constexpr std::size_t kDescriptionRows = 5;
constexpr std::size_t kFindingRows = 10;
constexpr std::size_t kSettingRows = 8;
constexpr std::size_t kBriefRows = 3;
constexpr std::size_t kShortBytes = 60;
constexpr std::size_t kSentenceBytes = 300;

void add_count(std::vector<std::string>& counts, std::ptrdiff_t count, std::string_view noun) {
  if (count > 0) counts.push_back(count_of(static_cast<std::size_t>(count), noun));
}

std::string name_of_base(std::string_view base) {
  constexpr std::size_t kCommitIdLength = 40;
  constexpr std::size_t kShortIdLength = 10;
  const bool is_commit =
      base.size() >= kCommitIdLength && base.find_first_not_of("0123456789abcdef") == std::string_view::npos;
  return as_code(is_commit ? base.substr(0, kShortIdLength) : base, kShortBytes);
}

std::string count_changes(const model::ScanResult& result, const model::Comparison& comparison) {
  const auto findings = [&](Status status) {
    return std::ranges::count_if(result.findings, [&](const model::Finding& finding) {
      return finding.status == status && finding.severity > model::Severity::Info;
    });
  };
  const auto counted = [](std::ptrdiff_t count, const std::string& noun) {
    return count == 0 ? "no " + noun + "s" : count_of(static_cast<std::size_t>(count), noun);
  };
  const auto standing =
      std::ranges::count_if(comparison.escalations, [](const model::Escalation& one) { return !one.excuse; });
  std::vector<std::string> counts = {counted(standing, "escalation"),
                                     counted(findings(Status::New), "new finding")};
  if (!comparison.resolved.empty())
    counts.push_back(std::to_string(comparison.resolved.size()) + " resolved");
  add_count(counts, findings(Status::Existing), "existing finding");
  return "Since " + name_of_base(comparison.base) + ": " + join(counts, ", ") + ".";
}

/// The changes that have no row.
std::string name_harmless_changes(const model::Comparison& comparison) {
  std::set<std::string_view> escalated;
  for (const model::Escalation& one : comparison.escalations) escalated.insert(one.subject);
  std::vector<std::string> names;
  for (const model::SubjectChange& change : comparison.changes) {
    const bool is_reworded =
        change.shift == model::Shift::Changed && change.description_before != change.description_after;
    if (!is_reworded && !escalated.contains(change.subject))
      names.push_back(as_code(change.subject, kShortBytes) + " (" + std::string(name_of(change.shift)) + ")");
  }
  if (names.empty()) return {};
  return " Changed without an escalation: " +
         list_of(names, shown_count(names.size(), kBriefRows, Verbosity::Normal)) + ".";
}

std::string headline_of(const model::ScanResult& result) {
  std::string text = result.verdict.passed ? "**agentscan passed.** " : "**agentscan failed.** ";
  if (!result.verdict.passed && !result.verdict.reasons.empty())
    text += as_words(result.verdict.reasons.front(), kSentenceBytes) + " ";
  if (result.comparison)
    return text + count_changes(result, *result.comparison) + name_harmless_changes(*result.comparison);
  text += as_words(summarise(result), kSentenceBytes) + ". ";
  if (is_empty(result.inventory)) return text + no_agent_code(result.coverage);
  return text + "Found " + count_inventory(result.inventory) + ", with no baseline to compare.";
}

std::string policy_outcome(const model::PolicyDecision& decision) {
  std::vector<std::string> causes;
  for (const model::PolicyMatch& match : decision.matches) {
    if (match.action != decision.outcome) continue;
    std::string message = one_line(match.message);
    if (message.ends_with('.')) message.pop_back();
    causes.push_back(as_code(match.id, kShortBytes) +
                     (message.empty() ? "" : " (" + as_words(message, kShortBytes * 2) + ")"));
  }
  const std::string outcome = decision.outcome == model::PolicyAction::RequireReview
                                  ? "review required"
                                  : std::string(name_of(decision.outcome));
  return "**Policy: " + outcome + "**" + (causes.empty() ? "" : " by " + list_of(causes, kBriefRows)) + ".";
}

std::string count_suppressions(const model::ScanResult& result) {
  const auto notices = [&](model::NoticeKind kind) {
    return std::ranges::count(result.governance.notices, kind, &model::Notice::kind);
  };
  std::vector<std::string> counts;
  add_count(counts, std::ranges::count(result.findings, Status::Suppressed, &model::Finding::status),
            "suppressed finding");
  add_count(counts, notices(model::NoticeKind::ExpiredSuppression), "expired suppression");
  add_count(counts, notices(model::NoticeKind::InvalidSuppression), "invalid suppression");
  add_count(counts, notices(model::NoticeKind::UnusedSuppression), "unused suppression");
  add_count(counts, notices(model::NoticeKind::UnknownAgent), "policy warning");
  return counts.empty() ? "" : join(counts, ", ") + ". ";
}

std::string boundary_line(const model::ScanResult& result) {
  std::string text =
      count_suppressions(result) + "Read " + count_of(result.coverage.files_scanned, "file") + ".";
  const auto add = [&](const std::string& title, const std::vector<std::string>& phrases) {
    std::vector<std::string> shown(std::min(phrases.size(), kBriefRows));
    for (std::size_t index = 0; index < shown.size(); ++index)
      shown[index] = as_words(phrases[index], kShortBytes * 2);
    if (shown.size() < phrases.size())
      shown.push_back("and " + std::to_string(phrases.size() - shown.size()) + " more");
    if (!shown.empty()) text += " " + title + ": " + join(shown, "; ") + ".";
  };
  add("Not checked", result.assurance.not_checked);
  add("Files cannot show", result.assurance.unverifiable);
  return "<sub>" + text + "</sub>";
}

std::string comment_section(const std::string& title, const std::vector<std::string>& rows,
                            std::size_t most) {
  if (rows.empty()) return {};
  std::string text = "#### " + title + "\n";
  for (std::size_t index = 0; index < std::min(rows.size(), most); ++index) text += "- " + rows[index] + "\n";
  if (rows.size() > most)
    text += "- and " + std::to_string(rows.size() - most) + " more in the full report\n";
  return text;
}

std::string comment_sections(const model::ScanResult& result, const ci::CommentRows& rows) {
  if (!result.comparison) {
    return comment_section("Strongest capabilities", rows.capabilities(), kBriefRows) +
           comment_section("Worst findings", rows.findings(Status::New), kFindingRows / 2);
  }
  std::string text = comment_section("New authority", rows.escalations(*result.comparison), kEscalationRows) +
                     comment_section("New findings", rows.findings(Status::New), kFindingRows);
  // Otherwise the comment would not show what failed.
  if (text.empty() && !result.verdict.passed)
    text = comment_section("Existing findings", rows.findings(Status::Existing), kBriefRows);
  return text +
         comment_section("Changed descriptions", rows.descriptions(*result.comparison), kDescriptionRows) +
         comment_section("Settings and suppressions that apply once merged",
                         rows.notices(model::NoticeKind::PendingSetting), kSettingRows);
}

}  // namespace

std::string render_pr_comment(const model::ScanResult& result, const Display& display) {
  const std::string sections = comment_sections(result, ci::CommentRows(result, display.ci));
  const auto& policy = result.governance.policy;
  const auto& check = result.vulnerability_check;
  // Without the empty line, the last would belong to the list above it.
  return "<!-- agentscan -->\n" + headline_of(result) + "\n" + (sections.empty() ? "" : sections + "\n") +
         (policy ? policy_outcome(*policy) + " " : "") +
         (check ? as_words(describe(*check), kSentenceBytes) + " " : "") + boundary_line(result) + "\n";
}

}  // namespace agentscan::report
