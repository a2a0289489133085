#include "wording.hpp"

#include <algorithm>

#include "agentscan/base/plural.hpp"
#include "agentscan/base/text.hpp"

namespace agentscan::report {
namespace {

std::string in_quotes(const std::string& name) { return '"' + name + '"'; }

std::string count_files(const model::Coverage& coverage) {
  const auto left_out = static_cast<std::size_t>(std::ranges::count_if(
      coverage.skipped, [](const model::Skip& skip) { return is_deliberate(skip.reason); }));
  const std::size_t failed = coverage.skipped.size() - left_out;
  std::string text = count_of(coverage.files_scanned, "file") + " scanned";
  if (failed > 0) text += ", " + count_of(failed, "path") + " skipped";
  if (!coverage.gaps.empty()) text += ", " + count_of(coverage.gaps.size(), "place") + " analysed in part";
  if (left_out > 0) text += ", " + count_of(left_out, "path") + " left out";
  return text;
}

}  // namespace

std::size_t shown_count(std::size_t count, std::size_t cap, Verbosity verbosity) {
  return verbosity == Verbosity::Verbose || count <= cap + 1 ? count : cap;
}

std::string list_of(const std::vector<std::string>& items, std::size_t shown) {
  if (shown >= items.size()) return join(items, ", ");
  return join({items.begin(), items.begin() + static_cast<std::ptrdiff_t>(shown)}, ", ") + " and " +
         std::to_string(items.size() - shown) + " more";
}

std::string one_line(std::string_view prose) {
  std::string line;
  for (const char letter : trim(prose)) {
    if (letter != ' ' && letter != '\n' && letter != '\t') {
      line += letter;
    } else if (!line.ends_with(' ')) {
      line += ' ';
    }
  }
  return line;
}

std::string file_and_line(const model::Location& location) {
  // A live finding may stand at its target as a whole.
  return location.line == 0 ? location.file : location.file + ":" + std::to_string(location.line);
}

std::string file_line_and_column(const model::Location& location) {
  return file_and_line(location) + ":" + std::to_string(location.column);
}

std::string_view language_name(model::Language language) {
  return name_of(language == model::Language::Tsx ? model::Language::TypeScript : language);
}

const model::RuleInfo* rule_of(const model::ScanResult& result, const model::Finding& finding) {
  const auto rule = std::ranges::find(result.rules, finding.rule, &model::RuleInfo::id);
  return rule == result.rules.end() ? nullptr : &*rule;
}

bool is_minor(const model::Finding& finding) { return finding.severity < model::Severity::Medium; }

std::string describe(const model::Reach& reach, const model::Finding& finding) {
  constexpr std::size_t kMaxAgentsNamed = 3;
  std::vector<std::string> agents(reach.agents.size());
  std::ranges::transform(reach.agents, agents.begin(), in_quotes);
  std::vector<std::string> callers;
  if (!agents.empty())
    callers.push_back((agents.size() == 1 ? "agent " : "agents ") + list_of(agents, kMaxAgentsNamed));
  if (!reach.server.empty()) callers.push_back("clients of MCP server " + in_quotes(reach.server));

  std::string text = callers.empty() ? "a model" : join(callers, " and ");
  text += " can call " + in_quotes(reach.tool) + " (" + file_and_line(reach.tool_location) + ")";
  text += reach.needs_approval ? " after approval" : " without approval";
  if (reach.severity != finding.severity)
    text += "; " + std::string(name_of(reach.severity)) + " by this route";
  return text;
}

std::vector<std::string> describe_reaches(const model::Finding& finding) {
  using enum model::Status;
  const bool has_existing = std::ranges::count(finding.reaches, Existing, &model::Reach::status) > 0;
  std::vector<std::string> phrases;
  for (const model::Status status : {New, Existing, Suppressed}) {
    for (const model::Reach& reach : finding.reaches) {
      if (reach.status != status) continue;
      phrases.push_back(describe(reach, finding));
      if (status == New && has_existing) phrases.back() += "; new in this change";
      if (reach.excuse) phrases.back() += "; suppressed: " + one_line(reach.excuse->reason);
    }
  }
  return phrases;
}

std::string count_findings(const model::ScanResult& result) {
  std::vector<std::string> counts;
  std::size_t total = 0;
  const auto& by_severity = result.scores.findings_by_severity;
  for (std::size_t index = by_severity.size(); index-- > 0;) {
    const std::size_t count = by_severity.at(index);
    if (count == 0) continue;
    counts.push_back(std::to_string(count) + " " + std::string(name_of(static_cast<model::Severity>(index))));
    total += count;
  }
  std::string text =
      total == 0 ? "No findings" : count_of(total, "finding") + " (" + join(counts, ", ") + ")";
  if (result.hidden_findings > 0)
    text +=
        ", " + std::to_string(result.hidden_findings) + (result.live ? " turned off" : " hidden (see --all)");
  return text;
}

std::string summarise(const model::ScanResult& result) {
  return count_findings(result) + "; " + count_files(result.coverage);
}

}  // namespace agentscan::report
