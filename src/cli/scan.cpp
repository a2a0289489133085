#include "scan.hpp"

#include <unistd.h>

#include <optional>

#include "agentscan/base/keep_until_exit.hpp"
#include "agentscan/base/plural.hpp"
#include "delivery.hpp"
#include "destinations.hpp"
#include "fixes.hpp"
#include "progress.hpp"
#include "registry/recorder.hpp"
#include "scan_inputs.hpp"
#include "target.hpp"

namespace agentscan::cli {
namespace {

bool shows_fixes(const Scan& command) {
  return command.previews_fixes ||
         std::ranges::count(command.reports, report::Format::Sarif, &Destination::format) > 0;
}

struct Scanned {
  ScanInputs inputs;
  model::ScanResult result;
};

Scanned scan_target(const Scan& command, ScanInputs inputs, bool is_last_work) {
  pipeline::ScanOptions& options = inputs.options;
  options.is_last_work = is_last_work;
  options.package_faults = check_package(command, inputs.tree);
  std::optional<Progress> progress;
  if (Progress::is_wanted(command.verbosity == report::Verbosity::Quiet)) {
    Progress& line = progress.emplace(display_for(STDERR_FILENO, command.color).width);
    options.progress = [&line](auto... state) { line.update(state...); };
  }
  model::ScanResult result = pipeline::scan(inputs.tree, inputs.catalogue, options);
  options.progress = nullptr;
  return {std::move(inputs), std::move(result)};
}

Result<Scanned> scan_afresh(const Scan& command, const Recorder& recorder) {
  Result<ScanInputs> inputs = gather_inputs(command);
  if (!inputs) return tl::unexpected(inputs.error());
  recorder.hide_from(inputs->tree);
  return scan_target(command, *std::move(inputs), !shows_fixes(command));
}

Result<Scanned> fix_and_scan(const Scan& command, const Recorder& recorder) {
  Result<ScanInputs> inputs = gather_inputs(command);
  if (!inputs) return tl::unexpected(inputs.error());
  recorder.hide_from(inputs->tree);
  // Fixes go by a plain scan. If that is the one to report, it stands unless a file changes.
  if (is_plain_scan(inputs->options)) {
    Scanned first = scan_target(command, *std::move(inputs), false);
    const Result<std::size_t> fixed = apply_fixes(command, first.inputs, first.result.findings);
    if (!fixed) return tl::unexpected(fixed.error());
    if (*fixed == 0) return first;
  } else if (const auto fixed = apply_fixes(command, *inputs, static_findings(*inputs, inputs->tree));
             !fixed) {
    return tl::unexpected(fixed.error());
  }
  return scan_afresh(command, recorder);
}

}  // namespace

Result<Outcome> run_scan(const Scan& command) {
  if (auto error = check_outputs(command)) return tl::unexpected(std::move(*error));
  const Recorder recorder(command);
  const bool changes_files = command.fixes && !command.previews_fixes;
  if (changes_files && !is_on_disk(command)) return failure("--fix needs a folder or a file as the target.");
  Result<Scanned> scanned = changes_files ? fix_and_scan(command, recorder) : scan_afresh(command, recorder);
  if (!scanned) return tl::unexpected(scanned.error());
  auto& [inputs, result] = *scanned;
  if (auto error = check_scanned_files_are_spared(command, result.inventory))
    return tl::unexpected(*std::move(error));
  const fix::Plan plan = shows_fixes(command) ? plan_fixes(inputs, result.findings) : fix::Plan();
  for (const auto& [index, fix] : plan.fixes) result.findings[index].fix = fix;

  Result<Outcome> outcome = deliver_reports(command, result);
  if (outcome && command.previews_fixes) {
    outcome = print(preview_of(plan), *outcome);
    print_aside("--fix would clear " + std::to_string(plan.fixes.size()) + " of " +
                count_of(result.findings.size(), "finding") + ".\n");
  }
  if (auto error = recorder.record(inputs, result); error && outcome)
    return tl::unexpected(std::move(*error));
  keep_until_exit(std::move(result));
  keep_until_exit(std::move(inputs.catalogue));
  return outcome;
}

}  // namespace agentscan::cli
