#include <algorithm>
#include <map>
#include <utility>

#include "agentscan/base/plural.hpp"
#include "agentscan/base/text.hpp"
#include "agentscan/report/printable.hpp"
#include "formats.hpp"
#include "inert_text.hpp"
#include "places.hpp"
#include "remarks.hpp"
#include "vulnerabilities.hpp"
#include "wording.hpp"

namespace agentscan::report {
namespace {

// The runner drops the rest of a step's annotations, and cuts a message at 4,096 characters.
constexpr std::size_t kMaxAnnotationsOfLevel = 10;
constexpr std::size_t kMaxAnnotationLines = 7;
constexpr std::size_t kMaxAnnotationLineBytes = 500;

std::string_view annotation_level(model::Severity severity) {
  if (severity >= model::Severity::High) return "error";
  return severity == model::Severity::Medium ? "warning" : "notice";
}

/// The text must be printable, and so hold no line break.
std::string command_escaped(std::string_view shown, std::string_view special) {
  std::string text;
  for (const char letter : shown)
    text += contains(special, {&letter, 1}) ? ci::uri_path({&letter, 1}) : std::string(1, letter);
  return text;
}

std::string property(std::string_view text) { return command_escaped(printable(text), "%:,"); }

std::string annotation_properties(const ci::Remark& remark, const model::ScanResult& result) {
  const model::Location place = ci::in_repository(remark.location, result.repository_prefix);
  std::string text = "file=" + property(place.file) + ",line=" + std::to_string(place.line);
  if (place.end_line > place.line) {
    text += ",endLine=" + std::to_string(place.end_line);
  } else if (place.end_line == place.line && place.end_column > place.column) {
    text += ",col=" + std::to_string(place.column) + ",endColumn=" + std::to_string(place.end_column - 1);
  }
  const std::string_view age = remark.status == model::Status::Existing ? ", existing" : "";
  return text +
         ",title=" + property(remark.rule + " (" + std::string(name_of(remark.severity)).append(age) + ")");
}

std::string annotation_message(const ci::Remark& remark, const model::ScanResult& result) {
  std::vector<std::string> lines = ci::sentences_of(remark);
  lines.resize(std::min(lines.size(), kMaxAnnotationLines - 1));
  // The job's log shows the message alone.
  lines.front() = result.repository_prefix + file_and_line(remark.location) + ": " + lines.front();
  for (const model::RuleInfo* rule : ci::rules_of(result)) {
    if (rule->id == remark.rule && !rule->fix.empty()) lines.push_back("Fix: " + one_line(rule->fix));
  }
  for (std::string& line : lines) line = command_escaped(ci::clipped(line, kMaxAnnotationLineBytes), "%");
  return join(lines, "%0A");
}

}  // namespace

std::string render_github(const model::ScanResult& result, const Display& /*display*/) {
  std::vector<ci::Remark> remarks = ci::remarks_of(result);
  // What a change brings must not lose its place to what was there before.
  std::ranges::stable_sort(remarks, {}, &ci::Remark::status);

  std::string text;
  std::map<std::string_view, std::size_t> counts;
  std::size_t left_out = 0;
  for (const ci::Remark& remark : remarks) {
    if (remark.status == model::Status::Suppressed) continue;
    const std::string_view level = annotation_level(remark.severity);
    if (++counts[level] > kMaxAnnotationsOfLevel) {
      ++left_out;
      continue;
    }
    text += "::" + std::string(level) + " " + annotation_properties(remark, result) +
            "::" + annotation_message(remark, result) + "\n";
  }
  if (left_out > 0) {
    text += "Left out: " + count_of(left_out, "annotation") + ", since GitHub shows " +
            std::to_string(kMaxAnnotationsOfLevel) + " of each level. The JSON and SARIF reports have all.\n";
  }
  if (result.vulnerability_check) text += printable(describe(*result.vulnerability_check)) + "\n";
  return text + printable(summarise(result)) + ".\n" + (result.verdict.passed ? "Passed. " : "Failed. ") +
         printable(join(result.verdict.reasons, " ")) + "\n";
}

}  // namespace agentscan::report
