#include "rule_files.hpp"

#include <algorithm>
#include <set>

#include "agentscan/base/files.hpp"
#include "agentscan/formats/yaml_advice.hpp"

namespace agentscan::rules {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMaxFileMegabytes = 8;
constexpr std::size_t kMaxFileBytes = kMaxFileMegabytes << 20U;

Result<std::vector<fs::path>> files_at(const fs::path& path) {
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (error) return failure(error.message());
  if (!fs::is_directory(status)) return std::vector{path};

  std::vector<fs::path> files;
  for (fs::recursive_directory_iterator entry(path, error), end; !error && entry != end;
       entry.increment(error)) {
    const fs::path& found = entry->path();
    if (found.filename().string().starts_with('.')) {
      // A repository of rules has YAML of other kinds in `.github` and the like.
      entry.disable_recursion_pending();
    } else if (found.extension() == ".yaml" || found.extension() == ".yml") {
      files.push_back(found);
    }
  }
  if (error) return failure(error.message());
  if (files.empty()) return failure("this folder has no rule files (*.yaml or *.yml)");
  std::ranges::sort(files);
  return files;
}

Result<formats::Document> read_document(const fs::path& file) {
  const std::string name = file.generic_string();
  const auto bytes = read_file(file, kMaxFileBytes + 1);
  if (!bytes) return failure(name + ": " + bytes.error().message());
  if (bytes->size() > kMaxFileBytes) {
    return failure(name + ": larger than " + std::to_string(kMaxFileMegabytes) + " MB");
  }
  Result<formats::Document> document = formats::read_typed_yaml(*bytes);
  if (!document) return failure(name + ":" + document.error().message);
  return document;
}

}  // namespace

std::vector<RuleFile> read_rule_files(std::span<const fs::path> paths, std::vector<std::string>& faults) {
  std::vector<RuleFile> files;
  std::set<fs::path> seen;
  for (const fs::path& path : paths) {
    const Result<std::vector<fs::path>> found = files_at(path);
    if (!found) {
      faults.push_back(path.generic_string() + ": " + found.error().message);
      continue;
    }
    for (const fs::path& file : *found) {
      std::error_code unresolved;
      const fs::path real = fs::canonical(file, unresolved);
      if (!unresolved && !seen.insert(real).second) continue;
      if (Result<formats::Document> document = read_document(file)) {
        files.push_back({.origin = file.generic_string(), .document = std::move(*document)});
      } else {
        faults.push_back(document.error().message);
      }
    }
  }
  return files;
}

}  // namespace agentscan::rules
