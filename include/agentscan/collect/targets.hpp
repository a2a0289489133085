#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "agentscan/collect/source_tree.hpp"

// Targets other than a folder. Ignore files have no effect in any of them, and tests are scanned.
namespace agentscan::collect {

/// By content.
bool is_archive_file(const std::filesystem::path& file);
Result<SourceTree> from_archive(const std::filesystem::path& file, const Options& options);

/// Whether the text has the form of a git URL, even of one that `from_git` refuses.
bool looks_like_git_url(std::string_view target);
/// The files of the default branch. Nothing is left on disk, and no error shows the URL's credentials.
Result<SourceTree> from_git(const std::string& url, const Options& options);

/// What went wrong in unpacking the target, as `Unpacked::faults`. These are in `tree.skipped` too.
std::vector<model::Skip> unpacking_faults(const SourceTree& tree);

struct Home {
  std::filesystem::path folder;
  /// Empty unless the user has moved `.config`, `.claude` or `.codex`. Their files keep the usual paths.
  std::filesystem::path config;
  std::filesystem::path claude;
  std::filesystem::path codex;
};

/// The skills, commands, agents, plugins and client configs that are installed for a user.
SourceTree from_home(const Home& home, const Options& options);

}  // namespace agentscan::collect
