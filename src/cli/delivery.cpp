#include "delivery.hpp"

#include <unistd.h>

#include "agentscan/base/files.hpp"
#include "destinations.hpp"
#include "step_summary.hpp"
#include "target.hpp"

namespace agentscan::cli {
namespace {

report::Display display_of(const Scan& command, std::optional<int> descriptor) {
  report::Display display = display_for(descriptor, command.color, command.verbosity);
  // The files of an archive or a URL are not those of the job's repository.
  if (!is_on_disk(command)) display.ci = {};
  return display;
}

Result<Outcome> deliver(const Scan& command, const Destination& destination,
                        const model::ScanResult& result) {
  const Outcome outcome = result.verdict.passed ? Outcome::Passed : Outcome::Failed;
  const auto render = [&](std::optional<int> descriptor) {
    return report::render(destination.format, result, display_of(command, descriptor));
  };
  if (destination.file.empty() && command.previews_fixes) return outcome;
  if (destination.file.empty()) return print(render(STDOUT_FILENO), outcome);
  if (is_step_summary(destination.file)) return outcome;

  const std::error_code error = write_file(destination.file, render(std::nullopt));
  if (!error || error == std::errc::broken_pipe) return outcome;
  return tl::unexpected(
      write_error(destination.file, error.message() + ". Choose another place for the report."));
}

}  // namespace

Result<Outcome> deliver_reports(const Scan& command, const model::ScanResult& result) {
  // One report that cannot be written does not cost the others.
  Result<Outcome> outcome = Outcome::Passed;
  for (const Destination& destination : command.reports) {
    Result<Outcome> delivered = deliver(command, destination, result);
    if (outcome) outcome = std::move(delivered);
  }
  add_step_summary(command, result, display_of(command, std::nullopt));
  // Otherwise a CI log would show an exit code and nothing else.
  if (outcome && !command.reports.front().file.empty() && command.verbosity != report::Verbosity::Quiet) {
    print_aside(report::render_summary(result, display_for(STDERR_FILENO, command.color)));
  }
  return outcome;
}

}  // namespace agentscan::cli
