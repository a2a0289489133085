#include "scan_inputs.hpp"

#include <algorithm>
#include <set>

#include "agentscan/collect/revision.hpp"
#include "load_rules.hpp"
#include "named_policy.hpp"
#include "target.hpp"
#include "user_files.hpp"

namespace agentscan::cli {
namespace {

namespace fs = std::filesystem;

govern::SettingsReader settings_on_disk(const Scan& command) {
  return settings_in_folder(folder_of_target(command.target));
}

govern::SettingsReader settings_in_force(const Scan& command, const std::optional<collect::Revision>& base) {
  if (command.untrusted || !command.reads_settings || !is_on_disk(command))
    return [](std::string_view) -> FoundFile { return std::nullopt; };
  govern::SettingsReader on_disk = settings_on_disk(command);
  if (!base) return on_disk;
  govern::SettingsReader of_base = [revision = *base](std::string_view path) { return revision.read(path); };
  const bool adds_suppression = std::ranges::any_of(
      govern::pending_settings(of_base, on_disk),
      [](const model::Notice& notice) { return notice.location.file == govern::kSuppressionsFile; });
  if (adds_suppression) return of_base;
  // Fewer suppressions excuse nothing, and the ones that go may be those that are expired or faulty.
  return [=](std::string_view path) {
    return path == govern::kSuppressionsFile ? on_disk(path) : of_base(path);
  };
}

Result<pipeline::Base> read_baseline(const fs::path& file, bool is_live) {
  return read_report_file("--baseline", file, is_live).map([&](model::ScanResult report) {
    return pipeline::Base{.name = file.filename().string(), .content = std::move(report)};
  });
}

/// It quotes what was found, which would be found again.
void leave_out_baseline(const Scan& command, collect::SourceTree& tree) {
  const std::string path = path_from_target(command, command.baseline).generic_string();
  const auto file = std::ranges::find(tree.files, path, &collect::File::path);
  if (file == tree.files.end() || file->language) return;
  tree.files.erase(file);
  tree.skipped.insert(std::ranges::lower_bound(tree.skipped, path, {}, &model::Skip::file),
                      {.file = path, .reason = model::SkipReason::Excluded, .detail = "the baseline"});
}

std::optional<Error> open_trees(const Scan& command, const std::optional<collect::Revision>& base,
                                ScanInputs& inputs) {
  const collect::Options& files = inputs.config.files;
  Result<collect::SourceTree> tree = collect::SourceTree();
  if (!command.is_fleet) tree = base ? base->working_tree(files) : open_target(command, files);
  if (!tree) return tree.error();
  inputs.tree = *std::move(tree);
  if (base) {
    Result<collect::SourceTree> earlier = base->tree(files);
    if (!earlier) return earlier.error();
    inputs.options.base = {.name = command.since,
                           .content = *std::move(earlier),
                           .is_unchanged = [revision = *base](const collect::File& file) {
                             return revision.is_unchanged(file);
                           }};
  } else if (!command.baseline.empty()) {
    Result<pipeline::Base> stored = read_baseline(command.baseline, command.is_live);
    if (!stored) return stored.error();
    inputs.options.base = *std::move(stored);
    if (is_on_disk(command)) leave_out_baseline(command, inputs.tree);
  }
  return std::nullopt;
}

void add_ecosystems(const collect::SourceTree& tree, std::set<model::Ecosystem>& ecosystems) {
  for (const collect::File& file : tree.files) {
    if (file.language) ecosystems.insert(ecosystem_of(*file.language));
    // Nearly any other file may hold code in these, or start it.
    if (!file.language && !file.path.ends_with("requirements.txt"))
      ecosystems.insert({model::Ecosystem::Python, model::Ecosystem::JavaScript, model::Ecosystem::Bash});
  }
}

std::optional<Error> load_rules_for(const Scan& command, ScanInputs& inputs) {
  std::set<model::Ecosystem> ecosystems;
  add_ecosystems(inputs.tree, ecosystems);
  if (const auto& base = inputs.options.base) {
    if (const auto* tree = std::get_if<collect::SourceTree>(&base->content))
      add_ecosystems(*tree, ecosystems);
  }
  Result<rules::Catalogue> catalogue = load_catalogue({.rules = command.rules,
                                                       .yara = command.yara,
                                                       .only = command.is_fleet ? nullptr : &ecosystems,
                                                       .needs_all = inputs.config.gates.fail_on_incomplete});
  if (!catalogue) return catalogue.error();
  inputs.catalogue = *std::move(catalogue);
  return std::nullopt;
}

/// In the settings, these two wait for a scan that has a baseline. As flags, they would pass unnoticed.
std::optional<Error> check_needs_of_flags(const Scan& command) {
  govern::Config flags;
  for (const auto& change : command.changes) change(flags);
  if (!command.since.empty() && !is_on_disk(command))
    return Error{"--since needs a folder in a git repository. For other targets, use --baseline FILE."};
  if (!command.since.empty() || !command.baseline.empty() || command.has_comparison ||
      (!flags.gates.fail_on_new && !flags.gates.fail_on_escalation))
    return std::nullopt;
  return Error{std::string(flags.gates.fail_on_new ? "--fail-on-new" : "--fail-on-escalation") +
               " needs something to compare with. Add " + (command.is_fleet ? "" : "--since REF or ") +
               "--baseline FILE."};
}

}  // namespace

fs::path path_from_target(const Scan& command, const fs::path& file) {
  std::error_code error;
  const auto located = [&](const fs::path& path) {
    return fs::weakly_canonical(fs::absolute(path, error), error);
  };
  return (located(file.parent_path() / ".") / file.filename())
      .lexically_relative(located(folder_of_target(command.target) / "."));
}

Result<ScanInputs> gather_inputs(const Scan& command) {
  if (auto error = check_needs_of_flags(command)) return tl::unexpected(*std::move(error));
  std::optional<collect::Revision> base;
  if (!command.since.empty()) {
    Result<collect::Revision> opened = collect::Revision::open(command.target, command.since);
    if (!opened) return tl::unexpected(opened.error());
    base = *std::move(opened);
  }
  const govern::SettingsReader read = settings_in_force(command, base);
  const auto settings_error = [&](const Error& error) {
    return failure(base ? error.message + "\nThese are the settings of " + command.since + '.'
                        : error.message);
  };
  Result<govern::Config> config = govern::read_config(read);
  if (!config) return settings_error(config.error());
  ScanInputs inputs{.config = *std::move(config), .options = command.options};
  inputs.config.files.untrusted = command.untrusted;
  for (const auto& change : command.changes) change(inputs.config);
  inputs.options.all = inputs.config.all;
  inputs.options.gates = inputs.config.gates;
  if (inputs.config.vuln_scan) inputs.options.advisories = {.database = advisories::database_path()};

  if (auto error = open_trees(command, base, inputs)) return tl::unexpected(*std::move(error));
  // A live run needs the rules only to read the names in a project's settings.
  if (command.is_live && !command.reads_settings) return inputs;
  if (auto error = load_rules_for(command, inputs)) return tl::unexpected(*std::move(error));
  Result<govern::Rulings> rulings = govern::read_rulings(read, inputs.catalogue);
  if (!rulings) return settings_error(rulings.error());
  inputs.options.rulings = *std::move(rulings);
  inputs.options.rulings.honours_comments = !command.untrusted && is_on_disk(command);
  for (const std::string& name : command.policies) {
    if (auto error = add_named_policy(name, command, base, inputs)) return tl::unexpected(*std::move(error));
  }
  if (base && !command.untrusted) {
    // Once merged, a broken file would stop every later scan.
    const govern::SettingsReader head = settings_on_disk(command);
    if (const auto next = govern::read_config(head); !next) return tl::unexpected(next.error());
    if (const auto next = govern::read_rulings(head, inputs.catalogue); !next)
      return tl::unexpected(next.error());
    const auto notices = std::back_inserter(inputs.options.rulings.notices);
    std::ranges::move(govern::pending_settings(read, head), notices);
    std::ranges::move(base->notices(inputs.tree), notices);
  }
  return inputs;
}

}  // namespace agentscan::cli
