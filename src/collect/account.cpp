#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "agentscan/base/paths.hpp"
#include "agentscan/base/plural.hpp"
#include "agentscan/base/text.hpp"
#include "agentscan/collect/conventions.hpp"
#include "agentscan/collect/source_tree.hpp"

namespace agentscan::collect {
namespace {

using model::Skip;
using model::SkipReason;

/// What became of the source files under one folder.
struct Tally {
  /// False once any of them was scanned, failed, or was left out for a second reason.
  bool uniform = true;
  SkipReason reason = SkipReason::Ignored;
  std::size_t files = 0;
  std::set<std::string> languages;
};
using Tallies = std::map<std::string_view, Tally>;

/// Outermost first, each ending with `/`.
std::vector<std::string_view> folders_above(std::string_view path) {
  std::vector<std::string_view> folders;
  for (std::size_t at = path.find('/'); at < path.size() - 1; at = path.find('/', at + 1)) {
    folders.push_back(path.substr(0, at + 1));
  }
  return folders;
}

void keep_apart(Tallies& tallies, std::string_view path) {
  for (const std::string_view folder : folders_above(path)) tallies[folder].uniform = false;
}

void count(Tallies& tallies, const Skip& skip) {
  for (const std::string_view folder : folders_above(skip.file)) {
    Tally& tally = tallies[folder];
    if (tally.files++ > 0 && tally.reason != skip.reason) tally.uniform = false;
    tally.reason = skip.reason;
    if (!skip.detail.empty()) tally.languages.insert(skip.detail);
  }
}

/// The outermost folder that can stand for the skip, or else the skip itself.
Skip folded(const Tallies& tallies, const Skip& skip) {
  for (const std::string_view folder : folders_above(skip.file)) {
    const auto found = tallies.find(folder);
    if (found == tallies.end()) break;
    const Tally& tally = found->second;
    if (!tally.uniform || (tally.files == 1 && !is_deliberate(tally.reason))) continue;
    std::string detail = count_of(tally.files, "file");
    if (!tally.languages.empty())
      detail += ": " + join({tally.languages.begin(), tally.languages.end()}, ", ");
    return {.file = std::string(folder), .reason = tally.reason, .detail = std::move(detail)};
  }
  return skip;
}

}  // namespace

model::Coverage account_for_files(const SourceTree& tree, const std::vector<bool>& scanned,
                                  std::vector<Skip> failed) {
  model::Coverage coverage;
  std::ranges::sort(failed, {}, &Skip::file);
  Tallies tallies;
  std::vector<Skip> passed_over;
  for (std::size_t index = 0; index < tree.files.size(); ++index) {
    const File& file = tree.files[index];
    const auto other_language = unsupported_language_of(file.path);
    const bool is_unread_skill = file.left_out && is_skill_manifest(base_name(file.path));
    if (std::ranges::binary_search(failed, file.path, {}, &Skip::file)) {
      keep_apart(tallies, file.path);
    } else if (!file.language && !other_language && !is_unread_skill && !scanned.at(index)) {
      ++coverage.other_files;
    } else if (scanned.at(index)) {
      ++coverage.files_scanned;
      keep_apart(tallies, file.path);
    } else if (file.left_out) {
      passed_over.push_back({.file = file.path, .reason = *file.left_out});
    } else {
      passed_over.push_back(
          {.file = file.path,
           .reason = other_language ? SkipReason::UnsupportedLanguage : SkipReason::Unreadable,
           .detail = std::string(other_language.value_or(""))});
    }
  }
  for (const Skip& skip : passed_over) count(tallies, skip);

  coverage.skipped = std::move(failed);
  for (const Skip& skip : passed_over) coverage.skipped.push_back(folded(tallies, skip));
  for (const Skip& skip : tree.skipped) {
    // A cache inside a folder of tests needs no entry of its own.
    const Skip outer = folded(tallies, skip);
    coverage.skipped.push_back(is_deliberate(skip.reason) && is_deliberate(outer.reason) ? outer : skip);
  }
  // Two layers may give up on one file. The graver reason stays.
  std::ranges::sort(coverage.skipped, [](const Skip& one, const Skip& other) {
    return std::tie(one.file, other.reason, one.detail) < std::tie(other.file, one.reason, other.detail);
  });
  const auto repeats = std::ranges::unique(coverage.skipped, {}, &Skip::file);
  coverage.skipped.erase(repeats.begin(), repeats.end());
  return coverage;
}

}  // namespace agentscan::collect
