#include <unistd.h>

#include "agentscan/base/files.hpp"
#include "agentscan/collect/part.hpp"
#include "agentscan/fleet/fleet.hpp"
#include "commands.hpp"
#include "delivery.hpp"
#include "destinations.hpp"
#include "fleet_setup.hpp"
#include "progress.hpp"
#include "target.hpp"
#include "user_files.hpp"

namespace agentscan::cli {
namespace {

struct ScanAll {
  Scan scan{.is_fleet = true, .no_registry = true};
  std::filesystem::path list;
  std::optional<model::Shard> shard;
};

model::Shard parse_shard(const std::string& value) {
  constexpr std::size_t kMostShards = 1000000;
  const std::size_t slash = value.find('/');
  if (slash == std::string::npos) reject("--shard", "'" + value + "' is not I/N, as in 1/4");
  const std::size_t count = number_in("--shard", value.substr(slash + 1), 1, kMostShards);
  return {.index = number_in("--shard", value.substr(0, slash), 1, count), .count = count};
}

Result<fleet::Plan> plan_of(const ScanAll& command, const collect::Options& files) {
  constexpr std::size_t kMostBytes = std::size_t{256} << 20U;
  if (command.list.empty()) return fleet::find_targets(command.scan.target, files);
  const auto list = read_file(command.list, kMostBytes + 1);
  if (!list || list->size() > kMostBytes) {
    return failure("--targets '" + command.list.string() +
                   "': " + (list ? "it is over 256 MiB" : list.error().message()) +
                   ". Give a file with one path or URL on each line.");
  }
  return fleet::listed_targets(*list, command.scan.target).map_error([&](const Error& error) {
    return Error{command.list.string() + ':' + error.message};
  });
}

UsedFiles archives_in(const fleet::Plan& plan) {
  UsedFiles archives;
  for (const fleet::Planned& target : plan) {
    if (target.kind == model::TargetKind::Archive) archives.push_back({target.source, "one of the targets"});
  }
  return archives;
}

/// It quotes what was found, which would be found again.
void exclude_baseline(const Scan& command, collect::Options& files) {
  const std::string path =
      command.baseline.empty() ? "" : path_from_target(command, command.baseline).string();
  if (path.empty() || path.starts_with("../")) return;
  std::string glob = "/";
  for (const char letter : path)
    glob += contains("*?[\\ ", {&letter, 1}) ? std::string{'\\', letter} : std::string{letter};
  files.exclude_globs.push_back(glob);
}

model::ScanResult scan_plan(const Scan& command, const fleet::Plan& plan, ScanInputs& inputs) {
  std::optional<Progress> progress;
  if (Progress::is_wanted(command.verbosity == report::Verbosity::Quiet)) {
    Progress& line = progress.emplace(display_for(STDERR_FILENO, command.color).width);
    inputs.options.progress = [&line](auto... state) { line.update(state...); };
  }
  model::ScanResult result = fleet::scan_targets(plan, {.catalogue = inputs.catalogue,
                                                        .options = inputs.options,
                                                        .files = inputs.config.files,
                                                        .settings_of = settings_in_folder,
                                                        .package_faults = faults_of_package});
  inputs.options.progress = nullptr;
  return result;
}

Result<Outcome> run_scan_all(const ScanAll& command) {
  const Scan& scan = command.scan;
  if (auto error = check_outputs(scan, {{command.list, "the list of targets"}}))
    return tl::unexpected(*std::move(error));
  std::error_code error;
  if (!std::filesystem::is_directory(scan.target, error)) {
    return failure(
        "DIR is not a folder. Give a folder of skills or repositories, or list the targets in a file for "
        "--targets.");
  }
  Result<ScanInputs> inputs = gather_fleet_inputs(scan);
  if (!inputs) return tl::unexpected(inputs.error());
  exclude_baseline(scan, inputs->config.files);
  Result<fleet::Plan> plan = plan_of(command, inputs->config.files);
  if (!plan) return tl::unexpected(plan.error());
  if (auto refusal = check_outputs(scan, archives_in(*plan))) return tl::unexpected(*std::move(refusal));
  std::optional<model::Shard> shard = command.shard;
  if (shard) {
    shard->setup = setup_of_shard(scan, *inputs);
    fleet::keep_shard(*plan, *shard);
  }

  model::ScanResult result = scan_plan(scan, *plan, *inputs);
  if (auto refusal = check_scanned_files_are_spared(scan, result.inventory))
    return tl::unexpected(*std::move(refusal));
  result.repository_prefix = collect::repository_prefix_of(scan.target);
  if (result.fleet) {
    result.fleet->shard = shard;
    for (const model::Target& target : result.fleet->targets) {
      if (!target.error.empty()) print_warning(target.name + " was not scanned: " + target.error);
    }
  }
  fleet::conclude(result, inputs->catalogue, inputs->options);
  return deliver_reports(scan, result);
}

}  // namespace

void add_scan_all(const Flags& program) {
  const Flags flags = program.command("scan-all", "Scan each skill or repository under a folder apart");
  ScanAll& command = flags.runs(run_scan_all);
  flags.argument("DIR", "A folder of skills, repositories or archives (default: the current folder)",
                 into(command.scan.target));
  flags.value("--targets", "FILE", "Scan the paths and git URLs in this file, one a line",
              [&command](const std::string& value) {
                if (value.empty()) reject("--targets", "the value is empty");
                command.list = value;
              });
  flags.value("--shard", "I/N", "Scan part I of N, counted from 1, for 'agentscan merge'",
              [&command](const std::string& value) { command.shard = parse_shard(value); });
  add_scan_flags(flags, command.scan);
}

}  // namespace agentscan::cli
