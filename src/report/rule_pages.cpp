#include "agentscan/report/rule_pages.hpp"

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "agentscan/base/text.hpp"
#include "agentscan/report/printable.hpp"
#include "markup.hpp"
#include "page.hpp"
#include "wording.hpp"

namespace agentscan::report {
namespace {

constexpr std::size_t kSeverityColumns = 10;
constexpr std::size_t kLeastTitleColumns = 24;

std::string analyzer_of(const rules::Check& check) {
  if (check.info.id.starts_with("escalation/")) return "comparison (--since, --baseline)";
  // There are too many of these for one list, and an id starts with what is vetted.
  if (check.subject == rules::Subject::Sign)
    return "vetting (" + check.info.id.substr(0, check.info.id.find('/')) + ")";
  return check.subject == rules::Subject::Flow ? "flow" : "checks";
}

std::string title_of(const model::RuleInfo& rule) {
  return rule.title + (rule.opt_in ? " (only with --all)" : "");
}

std::size_t id_columns(std::span<const rules::Check> checks) {
  std::size_t columns = 0;
  for (const rules::Check& check : checks) columns = std::max(columns, display_width(check.info.id) + 2);
  return columns;
}

void write_row(Page& page, const model::RuleInfo& rule, std::size_t columns) {
  const std::string severity(name_of(rule.severity));
  if (columns + kSeverityColumns + kLeastTitleColumns > page.width()) {
    page.paragraph({}, {rule.id + " (" + severity + ")", Style::Bold});
    page.paragraph({"    "}, {title_of(rule)});
    return;
  }
  page.row({{padded(printable(rule.id), columns), Style::Bold},
            {padded(severity, kSeverityColumns), style_of(rule.severity)}},
           columns + kSeverityColumns, title_of(rule));
}

std::vector<std::pair<std::string, std::string>> facts_of(const rules::Check& check) {
  const model::RuleInfo& rule = check.info;
  std::vector<std::pair<std::string, std::string>> facts = {
      {"Severity", std::string(name_of(rule.severity))},
      {"Confidence", std::string(name_of(rule.confidence))},
      {"Analyzer", analyzer_of(check)},
      {"CWE", join(rule.cwe, ", ")},
      {"OWASP", join(rule.owasp, ", ")},
      {"AITech", join(rule.aitech, ", ")},
  };
  std::erase_if(facts, [](const auto& fact) { return fact.second.empty(); });
  return facts;
}

/// Printable, with tabs as spaces.
std::vector<std::string> code_lines(std::string_view text) {
  while (text.ends_with('\n')) text.remove_suffix(1);
  std::vector<std::string> lines;
  for (const std::string_view line : split(text, '\n')) {
    std::vector<std::string> pieces;
    for (const std::string_view piece : split(line, '\t')) pieces.push_back(printable(piece));
    lines.push_back(join(pieces, "    "));
  }
  return lines;
}

/// Code is not wrapped, so that it can be copied.
void write_example(Page& page, const std::string& title, const rules::Example& example) {
  for (const auto& [path, text] : example.files) {
    page.heading(std::string(title).append(" (").append(path).append(")"));
    for (const std::string& line : code_lines(text)) page.line({{"    " + line}});
  }
}

std::string example_markdown(const std::string& title, const rules::Example& example) {
  std::string markdown;
  for (const auto& [path, text] : example.files) {
    const auto language = model::language_of(path);
    markdown += "\n" + title + ", in " + markup::code(path) + ":\n\n";
    markdown +=
        markup::fenced(join(code_lines(text), "\n") + "\n", language ? language_name(*language) : "text");
  }
  return markdown;
}

std::string rule_prose(const std::string& text) { return markup::prose_with_code(one_line(text)); }

/// As GitHub derives it from a heading.
std::string anchor_of(std::string_view id) {
  std::string anchor = to_lower(id);
  std::erase_if(anchor, [](char letter) {
    return (letter < 'a' || letter > 'z') && (letter < '0' || letter > '9') && letter != '-' && letter != '_';
  });
  return anchor;
}

}  // namespace

std::string list_rules(std::span<const rules::Check> checks, const Display& display) {
  Page page(display);
  const std::size_t columns = id_columns(checks);
  for (const rules::Check& check : checks) write_row(page, check.info, columns);
  return std::move(page).finish();
}

std::string list_rules_by_analyzer(std::span<const rules::Check> checks, const Display& display) {
  std::map<std::string, std::vector<const model::RuleInfo*>> groups;
  for (const rules::Check& check : checks) groups[analyzer_of(check)].push_back(&check.info);

  Page page(display);
  const std::size_t columns = id_columns(checks);
  for (const auto& [analyzer, members] : groups) {
    page.heading("Analyzer: " + analyzer);
    for (const model::RuleInfo* rule : members) write_row(page, *rule, columns);
  }
  return std::move(page).finish();
}

std::string explain_rule(const rules::Check& check, const Display& display) {
  Page page(display);
  page.paragraph({check.info.id + ": ", style_of(check.info.severity)}, {title_of(check.info), Style::Bold},
                 2);
  page.gap();
  for (const auto& [name, value] : facts_of(check))
    page.paragraph({padded("  " + name, 14), Style::Frame}, {value});
  page.heading("Why it matters");
  page.paragraph({"  "}, {one_line(check.info.why)});
  page.heading("Fix");
  page.paragraph({"  "}, {one_line(check.info.fix)});
  write_example(page, "Reported", check.fires);
  write_example(page, "Not reported", check.quiet);
  return std::move(page).finish();
}

std::string rule_reference(std::span<const rules::Check> checks) {
  std::string markdown =
      "# Rules\n\n"
      "This page is the output of `agentscan rules list --format markdown`. `agentscan rules test` checks\n"
      "every example on it. A finding's severity and confidence can differ from its rule's; its notes say "
      "why.\n\n";
  markdown += markup::table_head({"Rule", "Severity", "Reports"});
  for (const rules::Check& check : checks) {
    const model::RuleInfo& rule = check.info;
    markdown += markup::table_row({"[" + markup::code(rule.id) + "](#" + anchor_of(rule.id) + ")",
                                   std::string(name_of(rule.severity)), rule_prose(title_of(rule))});
  }
  for (const rules::Check& check : checks) {
    markdown += "\n## " + markup::code(check.info.id) + "\n\n" + rule_prose(title_of(check.info)) + "\n\n";
    for (const auto& [name, value] : facts_of(check))
      markdown += "- " + name + ": " + markup::prose(value) + "\n";
    markdown += "\n**Why it matters.** " + rule_prose(check.info.why) + "\n";
    markdown += "\n**Fix.** " + rule_prose(check.info.fix) + "\n";
    markdown += example_markdown("Reported", check.fires) + example_markdown("Not reported", check.quiet);
  }
  return markdown;
}

}  // namespace agentscan::report
