#include "gather.hpp"

#include <algorithm>
#include <set>

#include "agentscan/base/files.hpp"
#include "agentscan/collect/archive.hpp"
#include "agentscan/collect/folders.hpp"
#include "agentscan/collect/ignore_scope.hpp"
#include "agentscan/manifest/manifest.hpp"
#include "leave_out.hpp"
#include "zip.hpp"

namespace agentscan::package {
namespace {

namespace fs = std::filesystem;

/// Below what a reader takes, by room for the headers and the checksum file.
constexpr std::size_t kMaxSourceBytes = collect::kTargetLimits.bytes / 2;
constexpr std::size_t kMaxSourceFiles = kMaxZipMembers - 1;

class Gatherer {
 public:
  explicit Gatherer(fs::path root) : root_(std::move(root)) {}

  Source run() && {
    std::vector<std::string> steps;
    const collect::IgnoreScope scope = collect::IgnoreScope(".agentignore").above(root_, steps);
    for (const model::Skip& unused : scope.unused_above(root_))
      fail(unused.file, unused.detail + ". Shorten it.");
    enter("", steps, scope);
    for (const std::string& file : files_) add(file, file);
    for (const std::string& link : links_) follow(link, link, {});
    std::ranges::sort(source_.files, {}, &File::path);
    std::ranges::sort(source_.left_out, {}, &LeftOut::path);
    return std::move(source_);
  }

 private:
  void fail(const std::string& path, const std::string& cause) {
    source_.faults.push_back({.message = "Cannot pack `" + path + "`: " + cause});
  }

  void leave_out(std::string path, std::string_view reason) {
    source_.left_out.push_back({std::move(path), std::string(reason)});
  }

  /// `folder` is empty or ends with `/`.
  void enter(const std::string& folder, std::vector<std::string>& steps, const collect::IgnoreScope& outer) {
    const auto names = collect::names_in(root_ / folder);
    if (!names) {
      fail(folder, names.error().message() + ". Make it readable, or add it to .agentignore.");
      return;
    }
    folders_.insert(folder);
    const collect::IgnoreScope scope = outer.entering(root_ / folder, steps.size());
    for (const std::string& name : *names) {
      std::error_code error;
      const std::uintmax_t size = name.ends_with("ignore") ? fs::file_size(root_ / folder / name, error) : 0;
      if (const auto why = collect::why_ignore_file_is_unused(name, error ? 0 : size))
        fail(folder + name, *why + ". Shorten it.");
      steps.push_back(name);
      visit(folder + name, steps, scope);
      steps.pop_back();
    }
  }

  void visit(const std::string& path, std::vector<std::string>& steps, const collect::IgnoreScope& scope) {
    const fs::path location = root_ / path;
    std::error_code error;
    const bool is_folder = fs::is_directory(location, error);
    const std::string listed = is_folder ? path + '/' : path;
    const auto reason = is_folder ? why_folder_is_left_out(location) : why_file_is_left_out(location);
    const auto ignore_file = path == manifest::kFileName ? std::nullopt : scope.ignored_by(steps, is_folder);
    if (reason) {
      leave_out(listed, *reason);
    } else if (ignore_file) {
      leave_out(listed, "ignored by " + std::string(*ignore_file));
    } else if (to_lower(path) == kChecksumsName) {
      leave_out(listed, "the package has its own");
    } else if (fs::is_symlink(location, error)) {
      links_.insert(path);
    } else if (is_folder) {
      enter(listed, steps, scope);
    } else if (fs::is_other(location, error)) {
      leave_out(listed, "a pipe, socket or device");
    } else {
      files_.insert(path);
    }
  }

  /// Counts one more entry, and says whether the limits allow it.
  bool has_room(const std::string& path, std::size_t size) {
    if (is_full_) return false;
    bytes_ += size;
    is_full_ = ++entries_ > kMaxSourceFiles || bytes_ > kMaxSourceBytes;
    if (is_full_) {
      fail(path, "a package holds at most " + std::to_string(kMaxSourceFiles) + " files and " +
                     std::to_string(kMaxSourceBytes >> 20U) + " MiB. Leave some out with .agentignore.");
    }
    return !is_full_;
  }

  void add(const std::string& path, const std::string& real) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(root_ / real, error);
    if (!has_room(path, error ? 0 : size)) return;
    auto bytes = read_file(root_ / real, kMaxSourceBytes);
    if (!bytes) {
      fail(path, bytes.error().message() + ". Make it readable, or add it to .agentignore.");
      return;
    }
    const bool is_executable =
        (fs::status(root_ / real, error).permissions() & fs::perms::owner_exec) != fs::perms::none;
    source_.files.push_back({path, std::move(*bytes), is_executable});
  }

  /// A link becomes a copy, but only of what is packed anyway. `chain` has the links that led here.
  void follow(const std::string& path, const std::string& link, std::set<std::string> chain) {
    if (!has_room(path, 0)) return;
    std::error_code error;
    const fs::path real = fs::canonical(root_ / link, error);
    const std::string target = real.lexically_relative(root_).string();
    const std::string folder = target == "." ? "" : target + '/';
    if (error) {
      leave_out(path, "a broken link");
    } else if (!collect::is_within(real, root_)) {
      leave_out(path, "a link that leads outside");
    } else if (files_.contains(target)) {
      add(path, target);
    } else if (!folders_.contains(folder)) {
      leave_out(path, "a link to something that is left out");
    } else if (link.starts_with(folder) || !chain.insert(link).second) {
      leave_out(path, "a link that loops");
    } else {
      for (auto file = files_.lower_bound(folder); file != files_.end() && file->starts_with(folder); ++file)
        add(path + file->substr(target.size()), *file);
      for (auto inner = links_.lower_bound(folder); inner != links_.end() && inner->starts_with(folder);
           ++inner)
        follow(path + inner->substr(target.size()), *inner, chain);
    }
  }

  fs::path root_;
  std::set<std::string> folders_;
  std::set<std::string> files_;
  std::set<std::string> links_;
  std::size_t entries_ = 0;
  std::size_t bytes_ = 0;
  bool is_full_ = false;
  Source source_;
};

}  // namespace

Source gather(const fs::path& root) { return Gatherer(root).run(); }

}  // namespace agentscan::package
