#include "agentscan/bundle/bundle.hpp"

#include <algorithm>
#include <set>

#include "agentscan/base/text.hpp"
#include "agentscan/collect/names.hpp"
#include "agentscan/collect/targets.hpp"
#include "opener.hpp"

namespace agentscan::bundle {
namespace {

/// A link to a folder that several skills share, as opposed to one into the user's home or the system.
bool stays_near(std::string_view written) {
  constexpr std::ptrdiff_t kMaxStepsUp = 3;
  const std::vector<std::string_view> steps = split(written, '/');
  const auto is_private = [](std::string_view step) {
    return (step.starts_with('.') && step != "." && step != "..") ||
           collect::is_one_of(step, {"etc", "proc", "dev", "root", "home", "Users", "var", "Library"});
  };
  return !written.starts_with('/') && !collect::ends_with_one_of(written, {"..", "../"}) &&
         std::ranges::count(steps, "..") <= kMaxStepsUp && std::ranges::none_of(steps, is_private);
}

void note_skip(const model::Skip& skip, Ledger& ledger) {
  using model::SkipReason;
  const std::string path = skip.file.substr(0, skip.file.find_last_not_of('/') + 1);
  if (skip.reason == SkipReason::LinkOutsideTree) {
    const std::string written =
        skip.detail.substr(std::min(skip.detail.size(), collect::kLinkDetailPrefix.size()));
    ledger.sign("unsafe-archive", {.file = path}, "this link leads out of the skill, to `" + written + '`',
                stays_near(written) ? model::Severity::Medium : model::Severity::Critical);
    ledger.fail(skip.file, skip.reason, skip.detail);
  } else if (skip.reason == SkipReason::Vendored) {
    // What its author's ignore file names is most likely a local install.
    const bool is_local = skip.detail.ends_with(collect::kIgnoredDetailSuffix);
    ledger.sign("unscanned-content", {.file = path}, "this folder was not read (" + skip.detail + ')',
                is_local ? model::Severity::Low : model::Severity::Critical);
  } else if (skip.reason == SkipReason::Unreadable || skip.reason == SkipReason::SpecialFile) {
    // No client can load what a broken link leads to either.
    ledger.sign("unscanned-content", {.file = path}, "this could not be read: " + skip.detail,
                skip.detail == model::kBrokenLink ? model::Severity::Low : model::Severity::Critical);
    ledger.fail(skip.file, skip.reason, skip.detail);
  }
}

/// What a link brings in from elsewhere in the tree is part of the skill.
void open_linked(const collect::SourceTree& tree, const std::string& folder, Opener& opener, Ledger& ledger) {
  std::set<std::string_view> opened;
  for (auto link = tree.links.lower_bound(folder);
       link != tree.links.end() && link->first.starts_with(folder); ++link) {
    const auto& [path, target] = *link;
    if ((target + '/').starts_with(folder) || !opened.insert(target).second) continue;
    ledger.note_other_file();
    ledger.sign("unsafe-archive", {.file = path}, "this link leads out of the skill, to `" + target + '`',
                stays_near(target) ? model::Severity::Low : model::Severity::Medium);
    for (auto file = std::ranges::lower_bound(tree.files, target, {}, &collect::File::path);
         file != tree.files.end() && file->path.starts_with(target); ++file) {
      const std::string rest = file->path.substr(target.size());
      if ((rest.empty() || rest.starts_with('/')) && file->left_out != model::SkipReason::Excluded)
        opener.open(*file, path + rest);
    }
  }
}

const collect::File* first_manifest(const collect::SourceTree& tree) {
  const auto found = std::ranges::find_if(tree.files, [](const collect::File& file) {
    return !file.left_out && (file.path == "SKILL.md" || file.path.ends_with("/SKILL.md"));
  });
  return found == tree.files.end() ? nullptr : &*found;
}

void sign_faults(const std::vector<model::Skip>& faults, Ledger& ledger) {
  for (const model::Skip& fault : faults)
    ledger.sign(collect::is_hazard(fault) ? "unsafe-archive" : "unscanned-content", {.file = fault.file},
                fault.detail);
}

/// What the tree holds of a skill besides its listed files.
void open_rest_of_skill(const collect::SourceTree& tree, const model::Extension& skill, Opener& opener,
                        Ledger& ledger) {
  const std::vector<model::Skip> faults = collect::unpacking_faults(tree);
  if (const collect::File* first = faults.empty() ? nullptr : first_manifest(tree);
      first != nullptr && first->path == skill.location.file)
    sign_faults(faults, ledger);
  for (const model::Skip& fault : faults) {
    // One at the top may be that of the whole archive.
    if (fault.file.starts_with(skill.folder) || !contains(fault.file, "/"))
      ledger.fail(fault.file, fault.reason, fault.detail);
  }
  for (auto skip = std::ranges::lower_bound(tree.skipped, skill.folder, {}, &model::Skip::file);
       skip != tree.skipped.end() && skip->file.starts_with(skill.folder); ++skip) {
    if (!std::ranges::binary_search(faults, skip->file, {}, &model::Skip::file)) note_skip(*skip, ledger);
  }
  open_linked(tree, skill.folder, opener, ledger);
}

}  // namespace

Contents open(const collect::SourceTree& tree, const model::Extension& extension, bool keeps_bytes) {
  Ledger ledger;
  Opener opener(tree, ledger, keeps_bytes);
  // The manifest comes first, so that no amount of other files uses up the limit before it.
  std::vector<std::size_t> files = extension.files;
  std::ranges::stable_partition(
      files, [&](std::size_t index) { return tree.files[index].path == extension.location.file; });
  for (const std::size_t index : files) opener.open(tree.files[index], tree.files[index].path);
  if (extension.kind == model::Holder::Skill) open_rest_of_skill(tree, extension, opener, ledger);
  return std::move(ledger).close();
}

std::vector<model::Sign> signs_of_target(const collect::SourceTree& tree) {
  const std::vector<model::Skip> faults = collect::unpacking_faults(tree);
  Ledger ledger;
  if (!faults.empty() && first_manifest(tree) == nullptr) sign_faults(faults, ledger);
  return std::move(ledger).close().signs;
}

std::optional<model::Language> language_by_statements(std::string_view text) {
  const std::optional<ScriptKind> by_line = script_by_shebang(text);
  const std::optional<ScriptKind> script = by_line ? by_line : script_by_statements(text);
  return script ? script->language : std::nullopt;
}

}  // namespace agentscan::bundle
