#include "agentscan/report/printable.hpp"
#include "fleet.hpp"
#include "formats.hpp"
#include "text_sections.hpp"
#include "wording.hpp"

namespace agentscan::report {
namespace {

std::vector<Styled> table_line(model::Severity severity, model::Status status, const std::string& rule,
                               const model::Location& location, const std::string& message) {
  return {{std::string(name_of(severity)),
           status == model::Status::Suppressed ? Style::Faint : style_of(severity)},
          {std::string(name_of(status))},
          {printable(rule)},
          {printable(file_and_line(location))},
          {printable(message)}};
}

}  // namespace

std::string render_table(const model::ScanResult& result, const Display& display) {
  // One long path must not push every message off the screen.
  constexpr std::size_t kWidestColumn = 80;
  std::vector<std::vector<Styled>> lines(1);
  lines.front() = {{"SEVERITY", Style::Bold}, {"STATUS"}, {"RULE"}, {"WHERE"}, {"MESSAGE"}};
  if (result.comparison) {
    for (const model::Escalation& one : result.comparison->escalations)
      lines.push_back(table_line(one.severity, one.excuse ? model::Status::Suppressed : model::Status::New,
                                 one.rule, one.location, one.subject + ' ' + one.message));
  }
  for (const model::Finding& one : result.findings)
    lines.push_back(table_line(one.severity, one.status, one.rule, one.location, one.message));

  Page page(display);
  if (lines.size() > 1) page.table(std::move(lines), kWidestColumn);
  if (display.verbosity != Verbosity::Quiet) {
    write_pending_settings(page, result.governance);
    write_notices(page, result.governance);
    if (result.fleet) write_targets(page, *result.fleet, true);
    write_summary(page, result);
  }
  return std::move(page).finish();
}

}  // namespace agentscan::report
