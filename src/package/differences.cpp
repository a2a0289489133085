#include <map>

#include "agentscan/base/enum_names.hpp"
#include "agentscan/manifest/manifest.hpp"
#include "agentscan/package/describe.hpp"
#include "outline.hpp"
#include "record.hpp"
#include "table.hpp"

namespace agentscan::package {
namespace {

/// A key with a dot in it can give two leaves one path.
using Leaves = std::multimap<std::string, Leaf>;

Leaves by_path(const std::vector<Leaf>& outline) {
  Leaves leaves;
  for (const Leaf& leaf : outline) leaves.emplace(leaf.path, leaf);
  return leaves;
}

std::vector<Row> changes_between(const std::vector<Leaf>& old_outline, const std::vector<Leaf>& new_outline) {
  Leaves before = by_path(old_outline);
  std::vector<Row> rows;
  for (const Leaf& now : new_outline) {
    const auto then = before.lower_bound(now.path);
    if (then == before.end() || then->first != now.path) {
      rows.push_back({"added", now.path, masked_value(now)});
      continue;
    }
    if (then->second.value != now.value) {
      rows.push_back({"changed", now.path, masked_value(then->second) + " -> " + masked_value(now)});
    } else if (then->second.kind != now.kind) {
      rows.push_back({"changed", now.path, masked_value(now) + ", as another type"});
    }
    before.erase(then);
  }
  for (const auto& [path, leaf] : before) rows.push_back({"removed", path, masked_value(leaf)});
  return rows;
}

std::vector<Row> file_changes(const Files& old_files, const Files& new_files) {
  std::vector<Row> rows;
  for (const File& now : new_files) {
    if (now.path == manifest::kFileName || now.path == kChecksumsName) continue;
    const File* then = find_file(old_files, now.path);
    if (then == nullptr) {
      rows.push_back({"added", now.path});
    } else if (then->is_executable != now.is_executable) {
      rows.push_back({"changed", now.path,
                      std::string(then->bytes == now.bytes ? "" : "new content, and ") +
                          (now.is_executable ? "now executable" : "no longer executable")});
    } else if (then->bytes != now.bytes) {
      rows.push_back({"changed", now.path});
    }
  }
  for (const File& then : old_files) {
    if (find_file(new_files, then.path) == nullptr) rows.push_back({"removed", then.path});
  }
  return rows;
}

std::vector<Leaf> trust_outline(const Package& package) {
  std::vector<Leaf> leaves = {{"code covered by a signature", package.covers_code ? "yes" : "no"}};
  if (!package.recorded) {
    leaves.push_back({"trust_score", "unverified (no analysis performed)"});
    return leaves;
  }
  const model::Assessment& recorded = *package.recorded;
  leaves.push_back({"trust_score", std::to_string(recorded.score) + " (" + recorded.label +
                                       "; its levels give at most " + std::to_string(recorded.ceiling) +
                                       ')'});
  std::vector<std::string> levels;
  for (const model::Level level : levels_run_in(recorded)) levels.push_back(std::to_string(number_of(level)));
  leaves.push_back({"levels_run", join(levels, ", ")});
  for (const model::Discrepancy& discrepancy : recorded.discrepancies)
    leaves.push_back({std::string(name_of(discrepancy.weight)) + " discrepancy: " + discrepancy.description});
  return leaves;
}

}  // namespace

std::string describe_differences(const Package& old_package, const Package& new_package) {
  std::string text = section_of("Manifest", changes_between(outline_of(old_package.document),
                                                            outline_of(new_package.document))) +
                     section_of("Files", file_changes(old_package.files, new_package.files)) +
                     section_of("Trust, as the packers recorded it",
                                changes_between(trust_outline(old_package), trust_outline(new_package)));
  if (text.empty()) return "No differences.\n";
  text.pop_back();
  return text;
}

}  // namespace agentscan::package
