#include "agentscan/pipeline/unchecked.hpp"

#include <set>

#include "agentscan/resolve/paths.hpp"

namespace agentscan::pipeline {
namespace {

/// What a scan could not tell about packages.
class Doubts {
 public:
  explicit Doubts(const model::ScanResult& result) {
    std::set<std::pair<std::string_view, std::string_view>> unchecked;
    if (result.vulnerability_check) {
      for (const auto& one : result.vulnerability_check->unchecked)
        unchecked.emplace(one.location.file, one.name);
    }
    for (const model::Dependency& one : result.inventory.dependencies) {
      listing_files_.insert(one.location.file);
      if (!unchecked.contains({one.location.file, one.name})) continue;
      packages_.emplace(one.ecosystem, model::canonical_name(one.ecosystem, one.name));
      open_folders_.emplace(one.ecosystem, resolve::parent_folder(one.location.file));
    }
    for (const model::Gap& gap : result.coverage.gaps) {
      if (gap.kind == model::GapKind::UnreadDependencies) unread_files_.insert(gap.location.file);
    }
    for (const model::Skip& skip : result.coverage.skipped) unread_files_.insert(skip.file);
  }

  [[nodiscard]] bool cover(const model::Advisory& advisory, std::string_view file) const {
    // Without its lockfile, a manifest's ranges may still bring the package in.
    const bool has_lost_lock = !listing_files_.contains(file) &&
                               open_folders_.contains({advisory.ecosystem, resolve::parent_folder(file)});
    return has_lost_lock || unread_files_.contains(file) ||
           packages_.contains(
               {advisory.ecosystem, model::canonical_name(advisory.ecosystem, advisory.package)});
  }

 private:
  std::set<std::pair<model::PackageKind, std::string>> packages_;
  std::set<std::pair<model::PackageKind, std::string_view>> open_folders_;
  std::set<std::string_view> listing_files_;
  std::set<std::string_view> unread_files_;
};

}  // namespace

bool has_checked_advisories(const model::ScanResult& result) {
  return result.vulnerability_check && result.vulnerability_check->state != model::DatabaseState::Missing;
}

void drop_advisory_rule_if_idle(model::ScanResult& result) {
  if (has_checked_advisories(result)) return;
  std::erase_if(result.rules,
                [](const model::RuleInfo& rule) { return rule.id == "dep/known-vulnerability"; });
}

void drop_unproven_fixes(std::vector<model::Finding>& resolved, const model::ScanResult& result) {
  if (resolved.empty()) return;
  const Doubts doubts(result);
  std::erase_if(resolved, [&](const model::Finding& finding) {
    return finding.advisory &&
           (!has_checked_advisories(result) || doubts.cover(*finding.advisory, finding.location.file));
  });
}

}  // namespace agentscan::pipeline
