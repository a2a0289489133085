#include <algorithm>
#include <mutex>
#include <set>

#include "agentscan/base/parallel.hpp"
#include "agentscan/base/redact.hpp"
#include "agentscan/base/text.hpp"
#include "agentscan/collect/ignore_list.hpp"
#include "agentscan/collect/part.hpp"
#include "agentscan/collect/targets.hpp"
#include "agentscan/fleet/fleet.hpp"
#include "agentscan/govern/govern.hpp"
#include "agentscan/prose/prose.hpp"
#include "agentscan/report/read_report.hpp"
#include "agentscan/report/report.hpp"
#include "parts.hpp"

namespace agentscan::fleet {
namespace {

/// Exactly what `merge` would read of it, so that a sharded run cannot differ from a whole one.
Result<model::ScanResult> as_stored(const model::ScanResult& part) {
  return report::read_report(report::render(report::Format::Json, part, {}));
}

bool is_excluded(const collect::IgnoreList& excludes, const std::string& path) {
  std::vector<std::string> steps;
  const std::vector<std::string_view> names = split(path, '/');
  for (std::size_t at = 0; at < names.size() && !names[at].empty(); ++at) {
    steps.emplace_back(names[at]);
    if (excludes.ignores(steps, at + 1 < names.size()).value_or(false)) return true;
  }
  return false;
}

/// A report holds no absolute path, and names a target the same wherever the fleet lies.
std::string cause_for(const Planned& target, std::string message) {
  const std::string start = "cannot scan '" + target.source + "': ";
  if (message.starts_with(start)) message.erase(0, start.size());
  if (const std::size_t end = message.find("': ");
      message.starts_with("cannot clone '") && end != std::string::npos)
    message.replace(0, end + 1, "cannot clone it");
  std::ranges::replace(message, '\n', ' ');
  return redact_secrets(message);
}

class TargetScanner {
 public:
  TargetScanner(const Scanner& scanner, unsigned jobs)
      : scanner_(scanner),
        reader_(scanner.catalogue),
        excludes_(collect::exclude_list(scanner.files.exclude_globs)),
        options_(scanner.options) {
    options_.jobs = jobs;
    options_.reader = &reader_;
    options_.is_last_work = false;
    options_.base.reset();
    options_.progress = nullptr;
    options_.rulings = {.severities = scanner.options.rulings.severities,
                        .today = scanner.options.rulings.today};
    govern::select_findings(start_, scanner.catalogue, options_.rulings, options_.all);
    start_.fleet.emplace();
    start_ = as_stored(start_).value_or(start_);
  }

  /// A fleet of no targets, with the rules in force.
  [[nodiscard]] const model::ScanResult& start() const { return start_; }

  [[nodiscard]] model::ScanResult part_of(const Planned& planned) const {
    model::Target target{.name = planned.name, .kind = planned.kind};
    Result<model::ScanResult> part = guarded_scan(planned).and_then([&](model::ScanResult result) {
      keep_own_rules(result);
      relocate(result, target);
      return as_stored(result);
    });
    if (part) return *std::move(part);
    target.error = cause_for(planned, part.error().message);
    const bool is_file = planned.kind == model::TargetKind::Archive;
    const model::ScanResult failed{.fleet = model::Fleet{.targets = {target}},
                                   .coverage = {.skipped = {{.file = target.name + (is_file ? "" : "/"),
                                                             .reason = model::SkipReason::Unreadable,
                                                             .detail = target.error}}}};
    return as_stored(failed).value_or(failed);
  }

 private:
  [[nodiscard]] Result<model::ScanResult> guarded_scan(const Planned& target) const {
    try {
      return scan(target);
    } catch (const std::bad_alloc&) {
      return failure("out of memory. Use fewer --jobs, or --exclude part of it.");
    } catch (const std::exception& error) {
      return failure(std::string("internal error: ") + error.what() + ". Please report it as a bug.");
    }
  }

  [[nodiscard]] Result<model::ScanResult> scan(const Planned& target) const {
    const bool is_folder = target.kind != model::TargetKind::Archive && target.kind != model::TargetKind::Url;
    pipeline::ScanOptions options = options_;
    options.rulings.honours_comments = is_folder && !scanner_.files.untrusted;
    collect::Options files{.include_tests = scanner_.files.include_tests,
                           .untrusted = scanner_.files.untrusted};
    // Those of the root are the fleet's.
    if (options.rulings.honours_comments && target.name != model::kRootName) {
      if (auto error = add_own_settings(target, files, options)) return tl::unexpected(*std::move(error));
    }
    if (target.name == model::kRootName) files.exclude_globs = scanner_.files.exclude_globs;
    Result<collect::SourceTree> tree = open(target, files);
    if (!tree) return tl::unexpected(tree.error());
    if (target.name != model::kRootName) leave_out_excluded(*tree, target.name + '/');
    if (target.kind == model::TargetKind::Archive && scanner_.package_faults)
      options.package_faults = scanner_.package_faults(target.source, *tree);
    return pipeline::scan(*tree, scanner_.catalogue, options);
  }

  static Result<collect::SourceTree> open(const Planned& target, const collect::Options& files) {
    if (target.kind == model::TargetKind::Url) return collect::from_git(target.source, files);
    if (target.kind != model::TargetKind::Archive)
      return collect::from_disk_without(target.source, target.apart, files);
    if (collect::is_archive_file(target.source)) return collect::from_archive(target.source, files);
    return failure(
        "it cannot be read as an archive. Get it again or, if it is a plain file, list its folder.");
  }

  /// A target says what in it is to be scanned and excused. The gates and the policy are the fleet's.
  std::optional<Error> add_own_settings(const Planned& target, collect::Options& files,
                                        pipeline::ScanOptions& options) const {
    const govern::SettingsReader read = scanner_.settings_of(target.source);
    const Result<govern::Config> config = govern::read_config(read);
    if (!config) return config.error();
    Result<govern::Rulings> own = govern::read_rulings(read, scanner_.catalogue);
    if (!own) return own.error();
    files.exclude_globs = config->files.exclude_globs;
    files.include_tests = files.include_tests || config->files.include_tests;
    options.all = options.all || config->all;
    options.rulings.severities.merge(own->severities);
    options.rulings.suppressions = std::move(own->suppressions);
    options.rulings.notices = std::move(own->notices);
    return std::nullopt;
  }

  void leave_out_excluded(collect::SourceTree& tree, const std::string& prefix) const {
    if (excludes_.empty()) return;
    for (collect::File& file : tree.files) {
      if (is_excluded(excludes_, prefix + file.path)) file.left_out = model::SkipReason::Excluded;
    }
    for (model::Skip& skip : tree.skipped) {
      if (is_excluded(excludes_, prefix + skip.file))
        skip = {.file = skip.file, .reason = model::SkipReason::Excluded, .detail = "--exclude"};
    }
  }

  /// The fleet lists the others once.
  void keep_own_rules(model::ScanResult& result) const {
    std::erase_if(result.rules, [&](const model::RuleInfo& rule) {
      return rule.id == kCrossSkillRule ||
             std::ranges::binary_search(start_.rules, rule.id, {}, &model::RuleInfo::id);
    });
  }

  const Scanner& scanner_;
  prose::Reader reader_;
  collect::IgnoreList excludes_;
  pipeline::ScanOptions options_;
  model::ScanResult start_;
};

}  // namespace

model::ScanResult scan_targets(const Plan& plan, const Scanner& scanner) {
  const pipeline::ScanOptions& options = scanner.options;
  // A model and a sandbox get one target at a time.
  const bool is_static =
      options.levels.requested.upper_bound(model::Level::Static) == options.levels.requested.end();
  const auto at_once =
      static_cast<unsigned>(std::clamp<std::size_t>(plan.size(), 1, is_static ? options.jobs : 1));
  const TargetScanner one(scanner, options.jobs / at_once);
  model::ScanResult all = one.start();
  std::mutex mutex;
  std::size_t done = 0;
  parallel_for(plan.size(), at_once, [&](std::size_t index) {
    model::ScanResult part = one.part_of(plan[index]);
    const std::scoped_lock lock(mutex);
    append(all, std::move(part));
    if (options.progress) options.progress("scanning targets", ++done, plan.size());
  });
  put_in_order(all);
  return all;
}

}  // namespace agentscan::fleet
