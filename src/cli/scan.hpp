#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "agentscan/collect/source_tree.hpp"
#include "agentscan/pipeline/scan.hpp"
#include "agentscan/report/report.hpp"
#include "flags/flags.hpp"

namespace agentscan::cli {

struct Destination {
  report::Format format = report::Format::Text;
  /// Empty for standard output.
  std::filesystem::path file;
};

struct Scan {
  std::filesystem::path target = ".";
  bool installed = false;
  /// The target is a folder of targets, which are opened one by one.
  bool is_fleet = false;
  /// It is no scan, and holds only what becomes of a live run.
  bool is_live = false;
  /// Those in the target's `.agentscan`.
  bool reads_settings = true;
  /// Without a flag: the reports that are merged bring it.
  bool has_comparison = false;
  Paths rules;
  Paths yara;
  bool untrusted = false;
  bool fixes = false;
  bool previews_fixes = false;
  std::string since;
  std::filesystem::path baseline;
  /// Files or profiles.
  std::vector<std::string> policies;
  /// What flags change in the project's settings.
  std::vector<std::function<void(govern::Config&)>> changes;
  pipeline::ScanOptions options;
  std::vector<Destination> reports;
  std::filesystem::path registry;
  bool no_registry = false;
  bool strict_registry = false;
  ColorChoice color = ColorChoice::Auto;
  report::Verbosity verbosity = report::Verbosity::Normal;
};

/// Those that `scan`, `scan-all` and `merge` share.
void add_scan_flags(const Flags& flags, Scan& scan);
/// The parts of those that `live` has too.
void add_report_flags(const Flags& flags, Scan& scan);
void add_baseline_flags(const Flags& flags, Scan& scan);
void add_finding_gate_flags(const Flags& flags, Scan& scan);
/// `--settings`, for a command that has no folder as its target.
void add_settings_folder(const Flags& flags, const std::string& help, Scan& scan);

Result<Outcome> run_scan(const Scan& command);

}  // namespace agentscan::cli
