#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <tl/expected.hpp>
#include <utility>
#include <vector>

#include "agentscan/base/result.hpp"
#include "agentscan/model/coverage.hpp"
#include "agentscan/model/language.hpp"

namespace agentscan::collect {

struct File {
  /// Relative to the target, with `/`. The file system's own bytes, which may not be UTF-8.
  std::string path;
  std::uint64_t size = 0;
  /// Set for source code that can be parsed.
  std::optional<model::Language> language;
  /// Why it is not scanned unless scanned code imports it. Always a deliberate reason.
  std::optional<model::SkipReason> left_out;
};

/// The target as a read-only list of files. Safe to share between threads.
struct SourceTree {
  /// Sorted by path. Holds the files that were left out too, except under folders in `skipped`.
  std::vector<File> files;
  /// Folders that were not entered, and entries that are not readable regular files.
  std::vector<model::Skip> skipped;
  /// The path of each link to a file or folder that is listed under its own path, and that path.
  std::map<std::string, std::string, std::less<>> links;
  /// See `ScanResult::repository_prefix`.
  std::string repository_prefix;
  /// The file's decoded text, or why it cannot be analysed: unreadable, binary, minified, too large.
  std::function<tl::expected<std::string, model::Skip>(const File&)> read;
  /// The first 64 KiB of a file of any size, or nothing.
  std::function<std::string(const File&)> read_start;
  /// At most `limit` bytes from the start of a file, as they are.
  std::function<tl::expected<std::string, model::Skip>(const File&, std::size_t limit)> read_bytes;
};

/// Judges by the first `kSampleBytes`.
bool looks_binary(std::string_view bytes);
constexpr std::size_t kSampleBytes = 8192;

/// Follows `links`.
std::optional<std::size_t> find_file(const SourceTree& tree, std::string_view path);

struct Options {
  /// In the syntax of `.gitignore`, relative to the target.
  std::vector<std::string> exclude_globs;
  bool include_tests = false;
  /// The tree's own ignore files have no effect, and tests are scanned.
  bool untrusted = false;
};

/// For a folder, everything under it. For a file, its folder, with all but that file left out as
/// excluded, so that its imports still resolve.
Result<SourceTree> from_disk(const std::filesystem::path& target, const Options& options);

/// From pairs of path and bytes, with nothing left out.
SourceTree from_memory(std::vector<std::pair<std::string, std::string>> files);

/// The coverage of a tree, given which of its files were scanned (indexed like `files`) and those that
/// failed. Files left out for one reason are folded into their folder where all of it was left out.
model::Coverage account_for_files(const SourceTree& tree, const std::vector<bool>& scanned,
                                  std::vector<model::Skip> failed);

}  // namespace agentscan::collect
