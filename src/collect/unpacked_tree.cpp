#include "unpacked_tree.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "agentscan/base/files.hpp"
#include "agentscan/base/paths.hpp"
#include "agentscan/base/text.hpp"
#include "agentscan/collect/conventions.hpp"
#include "agentscan/collect/ignore_list.hpp"
#include "agentscan/collect/targets.hpp"
#include "contents.hpp"

namespace agentscan::collect {
namespace {

using model::Skip;
using model::SkipReason;

constexpr std::string_view kFaultPrefix = "in unpacking: ";
constexpr int kMaxLinkHops = 8;

class MemberSorter {
 public:
  MemberSorter(const std::vector<Member>& members, const Options& options)
      : excludes_(exclude_list(options.exclude_globs)) {
    for (const Member& member : members) {
      const std::size_t name_start = member.path.rfind('/') + 1;
      const std::string_view name = std::string_view(member.path).substr(name_start);
      const std::string folder = member.path.substr(0, name_start);
      if (is_skill_manifest(name)) skills_.insert(folder);
      if (marks_virtual_environment(name)) environments_.insert(folder);
      if (marks_repository(name)) repositories_.insert(folder);
    }
  }

  /// Why the file is left out, if it is. A path that ends with `/` is that of a folder which is not entered.
  [[nodiscard]] std::optional<Skip> judge(std::string_view path) const {
    std::vector<std::string> steps;
    std::string folder;
    bool in_skill = skills_.contains("");
    bool is_vendored = false;
    const std::vector<std::string_view> names = split(path, '/');
    for (const std::string_view name : std::span(names).first(names.size() - 1)) {
      steps.emplace_back(name);
      folder += steps.back() + '/';
      const bool is_skill = skills_.contains(folder);
      if (excludes_.ignores(steps, true).value_or(false))
        return Skip{folder, SkipReason::Excluded, "--exclude"};
      if (is_version_control_folder(name) && (!in_skill || repositories_.contains(folder)))
        return Skip{folder, SkipReason::Ignored, "version control"};
      if (is_package_folder(name)) return Skip{folder, SkipReason::Vendored, "installed packages"};
      if (environments_.contains(folder) && !is_skill)
        return Skip{folder, SkipReason::Vendored, "a virtual environment"};
      in_skill = in_skill || is_skill;
      // `__MACOSX` is where the Finder puts each file's attributes.
      if (!in_skill && (is_cache_folder(name) || name == "__MACOSX"))
        return Skip{folder, SkipReason::Ignored, "a cache"};
      is_vendored = is_vendored || is_vendored_folder(name);
    }
    steps.emplace_back(names.back());
    if (excludes_.ignores(steps, false).value_or(false)) return Skip{std::string(path), SkipReason::Excluded};
    if (is_vendored && !in_skill) return Skip{std::string(path), SkipReason::Vendored};
    return std::nullopt;
  }

 private:
  IgnoreList excludes_;
  std::set<std::string, std::less<>> skills_;
  std::set<std::string, std::less<>> environments_;
  std::set<std::string, std::less<>> repositories_;
};

using Links = std::map<std::string, std::string>;

std::string end_of_chain(const Links& links, std::string path) {
  for (int hop = 0; hop < kMaxLinkHops; ++hop) {
    const auto next = links.find(path);
    if (next == links.end()) break;
    path = next->second;
  }
  return path;
}

/// A link to a file is a second name for it, which may be the one that gives it a meaning.
void add_linked_files(Links& links, std::map<std::string, std::string>& contents) {
  std::size_t allowance = kTargetLimits.harmless_bytes;
  for (auto link = links.begin(); link != links.end();) {
    const auto file = contents.find(end_of_chain(links, link->second));
    if (file == contents.end() || file->second.size() > allowance || parsed_language_of(file->first)) {
      ++link;
      continue;
    }
    allowance -= file->second.size();
    contents.emplace(link->first, file->second);
    link = links.erase(link);
  }
}

void add_link(SourceTree& tree, const std::string& path, const std::string& target) {
  const auto first = std::ranges::lower_bound(tree.files, target + '/', {}, &File::path);
  const bool is_folder = first != tree.files.end() && first->path.starts_with(target + '/');
  if (target.empty() || (path + '/').starts_with(target + '/')) {
    tree.skipped.push_back({path, SkipReason::LinkLoop});
  } else if (is_folder || std::ranges::binary_search(tree.files, target, {}, &File::path)) {
    tree.links.emplace(path, target);
    tree.skipped.push_back({path, SkipReason::Excluded, "a link to " + target + ", which is scanned"});
  } else {
    tree.skipped.push_back({path, SkipReason::Unreadable, model::kBrokenLink});
  }
}

}  // namespace

Unpacked unpack_target(std::string_view bytes, std::string_view name) {
  UnpackBudget budget{.limits = kTargetLimits, .packed_bytes = bytes.size()};
  return unpack(bytes, name, budget);
}

SourceTree tree_of(Unpacked unpacked, const std::string& name, const Options& options) {
  const MemberSorter sorter(unpacked.members, options);
  std::map<std::string, Skip> closed_folders;
  std::map<std::string, SkipReason> left_out;
  std::map<std::string, std::string> contents;
  Links links;
  for (Member& member : unpacked.members) {
    if (member.escapes || member.kind == Member::Kind::Folder || member.path.empty()) continue;
    const std::optional<Skip> skip = sorter.judge(member.path);
    if (skip && skip->file.ends_with('/')) {
      closed_folders.emplace(skip->file, *skip);
      continue;
    }
    if (skip) left_out.emplace(member.path, skip->reason);
    (member.kind == Member::Kind::Link ? links : contents)[member.path] = std::move(member.bytes);
  }
  add_linked_files(links, contents);

  std::vector<std::pair<std::string, std::string>> files;
  files.reserve(contents.size());
  for (auto& [path, bytes] : contents) files.emplace_back(path, std::move(bytes));
  SourceTree tree = from_memory(std::move(files));
  for (File& file : tree.files) {
    if (const auto reason = left_out.find(file.path); reason != left_out.end())
      file.left_out = reason->second;
    if (!contains(base_name(file.path), "."))
      file.language = language_of_script(tree.read_bytes(file, kShebangBytes).value_or(""));
  }
  for (const auto& [path, target] : links) add_link(tree, path, end_of_chain(links, target));
  for (auto& [path, skip] : closed_folders) tree.skipped.push_back(std::move(skip));
  for (const Skip& fault : unpacked.faults) {
    tree.skipped.push_back(
        {fault.file.empty() ? name : fault.file, fault.reason, std::string(kFaultPrefix) + fault.detail});
  }
  std::ranges::stable_sort(tree.skipped, {}, &Skip::file);
  return tree;
}

std::vector<Skip> unpacking_faults(const SourceTree& tree) {
  std::vector<Skip> faults;
  for (const Skip& skip : tree.skipped) {
    if (skip.detail.starts_with(kFaultPrefix))
      faults.push_back({skip.file, skip.reason, skip.detail.substr(kFaultPrefix.size())});
  }
  return faults;
}

bool is_archive_file(const std::filesystem::path& file) {
  return is_archive(read_file(file, kArchiveSampleBytes).value_or(""));
}

Result<SourceTree> from_archive(const std::filesystem::path& file, const Options& options) {
  const auto cannot_scan = [&](const std::string& why) {
    return failure("cannot scan '" + file.string() + "': " + why);
  };
  std::error_code error;
  if (std::filesystem::file_size(file, error) > kTargetLimits.bytes && !error) {
    return cannot_scan("the archive is over " + std::to_string(kTargetLimits.bytes >> 20U) +
                       " MiB. Unpack it, and scan the folder with --untrusted.");
  }
  const auto bytes = read_file(file, kTargetLimits.bytes);
  if (!bytes) return cannot_scan(bytes.error().message() + '.');
  const std::string name = file.filename().string();
  Unpacked unpacked = unpack_target(*bytes, name);
  if (unpacked.members.empty() && !unpacked.faults.empty() &&
      std::ranges::none_of(unpacked.faults, is_hazard))
    return cannot_scan("no member could be read: " + unpacked.faults.front().detail + '.');
  return tree_of(std::move(unpacked), name, options);
}

}  // namespace agentscan::collect
