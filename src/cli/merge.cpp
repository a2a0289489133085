#include "agentscan/fleet/fleet.hpp"
#include "commands.hpp"
#include "delivery.hpp"
#include "destinations.hpp"
#include "fleet_setup.hpp"
#include "user_files.hpp"

namespace agentscan::cli {
namespace {

struct Merge {
  Scan scan{.is_fleet = true, .reads_settings = false, .no_registry = true};
  Paths files;
};

/// The gates are those of the merge, and one that is left off there would go unnoticed.
void warn_of_lost_gates(const std::vector<fleet::Report>& reports, const Scan& command) {
  const auto any = [&](auto test) { return std::ranges::any_of(reports, test, &fleet::Report::result); };
  if (command.baseline.empty() &&
      any([](const model::ScanResult& one) { return one.fleet && one.comparison; }))
    print_warning("the reports were compared with a baseline, and the merge is not. Add --baseline.");
}

Result<Outcome> run_merge(const Merge& command) {
  Scan scan = command.scan;
  UsedFiles merged_files;
  std::ranges::transform(
      command.files, std::back_inserter(merged_files),
      [](const std::filesystem::path& file) { return UsedFile{file, "one of the reports to merge"}; });
  if (auto error = check_outputs(scan, std::move(merged_files))) return tl::unexpected(*std::move(error));
  std::vector<fleet::Report> reports;
  for (const std::filesystem::path& file : command.files) {
    Result<model::ScanResult> report = read_report_file("merge", file);
    if (!report) return tl::unexpected(report.error());
    reports.push_back({.file = file, .result = *std::move(report)});
  }
  warn_of_lost_gates(reports, scan);
  const bool had_policy = std::ranges::any_of(
      reports, [](const fleet::Report& one) { return one.result.governance.policy.has_value(); });
  Result<fleet::Merged> merged = fleet::merge(std::move(reports), !scan.baseline.empty());
  if (!merged) return tl::unexpected(merged.error());
  if (auto error = merged->setup.empty() ? std::nullopt : adopt_setup(merged->setup, scan))
    return tl::unexpected(*std::move(error));
  scan.has_comparison = merged->result.comparison.has_value();
  const Result<ScanInputs> inputs = gather_fleet_inputs(scan);
  if (!inputs) return tl::unexpected(inputs.error());
  if (merged->setup.empty() && inputs->options.advisories && !merged->result.vulnerability_check)
    return failure(
        "no report was scanned with --vuln-scan, and a merge looks nothing up. Scan them again with it.");
  if (had_policy && !inputs->options.rulings.policy)
    print_warning("the reports were judged by a policy, and the merge is not. Add --policy.");
  fleet::conclude(merged->result, inputs->catalogue, inputs->options);
  return deliver_reports(scan, merged->result);
}

}  // namespace

void add_merge(const Flags& program) {
  const Flags flags = program.command("merge", "Join JSON reports, and redo the cross-skill checks");
  Merge& command = flags.runs(run_merge);
  flags.arguments("REPORT", "JSON reports of 'scan-all' or 'scan'", onto(command.files));
  flags.require("REPORT");
  add_settings_folder(flags, "The folder that was scanned, if it has settings (default: the current folder)",
                      command.scan);
  add_scan_flags(flags, command.scan);
}

}  // namespace agentscan::cli
