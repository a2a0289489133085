#include <unistd.h>

#include <cerrno>
#include <system_error>

#include <algorithm>
#include "agentscan/collect/conventions.hpp"
#include "agentscan/collect/source_tree.hpp"
#include "contents.hpp"
#include "walk.hpp"

namespace agentscan::collect {
namespace {

namespace fs = std::filesystem;

/// A lone file may lie in a home folder, which must not be walked whole for its imports.
constexpr std::size_t kMaxFilesBesideTarget = 5000;

WalkStart start_at(const fs::path& root, const Options& options, const Sources& sources) {
  WalkStart start{.root = root, .sources = sources};
  const IgnoreScope scope = IgnoreScope(*sources.rules).above(root, start.steps);
  if (!options.untrusted) start.scope = scope;
  return start;
}

void leave_out_all_but(SourceTree& tree, const std::string& name) {
  for (File& file : tree.files) {
    file.left_out = file.path == name ? std::nullopt : std::optional(model::SkipReason::Excluded);
  }
  for (model::Skip& skip : tree.skipped) skip = {.file = skip.file, .reason = model::SkipReason::Excluded};
}

}  // namespace

Result<Target> find_target(const fs::path& target) {
  const auto cannot_scan = [&](const std::string& why) {
    return failure("cannot scan '" + target.string() + "': " + why);
  };
  std::error_code error;
  const fs::path real = fs::canonical(target, error);
  if (error) return cannot_scan(error.message() + ". Give the path of a folder or a file.");
  const bool is_folder = fs::is_directory(real, error);
  if (!is_folder && !fs::is_regular_file(real, error)) {
    return cannot_scan("it is a pipe, socket or device. Give the path of a folder or a file.");
  }
  const fs::path root = is_folder ? real : real.parent_path();
  if (access(root.c_str(), R_OK | X_OK) != 0) {
    return cannot_scan(std::generic_category().message(errno) + ". Run as a user who may read the folder.");
  }

  // A skill is its whole folder.
  const bool is_lone_file = !is_folder && !is_skill_manifest(real.filename().native());
  return Target{.root = root, .lone_file = is_lone_file ? real.filename().string() : ""};
}

SourceTree tree_at(const Target& target, const Options& options, const Sources& sources) {
  WalkStart start = start_at(target.root, options, sources);
  const bool is_lone_file = !target.lone_file.empty();
  if (is_lone_file) start.max_files = kMaxFilesBesideTarget;
  SourceTree tree = walk(start, options);
  if (is_lone_file) leave_out_all_but(tree, target.lone_file);
  if (!options.untrusted && !is_lone_file) {
    std::ranges::move(IgnoreScope(*sources.rules).unused_above(target.root),
                      std::back_inserter(tree.skipped));
    std::ranges::stable_sort(tree.skipped, {}, &model::Skip::file);
  }
  for (const std::string& step : start.steps) tree.repository_prefix += step + "/";
  return tree;
}

Result<SourceTree> from_disk(const fs::path& target, const Options& options) {
  const Result<Target> found = find_target(target);
  if (!found) return tl::unexpected(found.error());
  SourceTree tree = tree_at(*found, options, {});
  read_from_disk(tree, [root = found->root](const File& file) { return root / file.path; });
  return tree;
}

}  // namespace agentscan::collect
