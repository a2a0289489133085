#include "walk.hpp"

#include <dirent.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <deque>
#include <map>
#include <system_error>
#include <utility>

#include "agentscan/base/text.hpp"
#include "contents.hpp"
#include "conventions.hpp"

namespace agentscan::collect {
namespace {

namespace fs = std::filesystem;
using model::SkipReason;

/// A vendored folder with more entries than this is not listed.
constexpr std::size_t kMaxVendoredEntries = 2000;

/// A file or folder, with what is known of it from the folders above.
struct Entry {
  std::string path;
  /// From the repository's root, for ignore files.
  std::vector<std::string> steps;
  IgnoreScope scope;
  std::optional<SkipReason> left_out;
  struct stat status{};
};

std::string path_under(const std::string& folder, const std::string& name) {
  return folder.empty() ? name : folder + "/" + name;
}

/// Sorted, so that the walk does not depend on the file system's order.
tl::expected<std::vector<std::string>, std::error_code> names_in(const fs::path& folder) {
  DIR* listing = opendir(folder.c_str());
  if (listing == nullptr) return tl::unexpected(std::error_code(errno, std::generic_category()));
  std::vector<std::string> names;
  while (const dirent* entry = readdir(listing)) {
    const std::string_view name = static_cast<const char*>(entry->d_name);
    if (name != "." && name != ".." && !is_version_control_folder(name)) names.emplace_back(name);
  }
  closedir(listing);
  std::ranges::sort(names);
  return names;
}

bool is_virtual_environment(const std::vector<std::string>& names) {
  const auto has = [&](std::string_view name) {
    return std::ranges::binary_search(names, name, std::less{});
  };
  return has("pyvenv.cfg") || has("conda-meta");
}

bool is_too_large_to_list(const fs::path& folder) {
  std::error_code error;
  std::size_t count = 0;
  fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error);
  for (; !error && entry != fs::recursive_directory_iterator(); entry.increment(error)) {
    if (++count > kMaxVendoredEntries) return true;
  }
  return false;
}

std::string kind_of_special_file(mode_t mode) {
  if (S_ISFIFO(mode)) return "a pipe";
  return S_ISSOCK(mode) ? "a socket" : "a device";
}

class Walker {
 public:
  Walker(const WalkStart& start, const Options& options) : start_(start), options_(options) {
    for (std::string_view glob : options.exclude_globs) {
      // To a shell user `./dist` means the one at the top, which git spells `/dist`.
      if (glob.starts_with("./")) glob.remove_prefix(1);
      excludes_.add_lines(glob);
    }
  }

  SourceTree run() && {
    folders_.push_back({.steps = start_.steps, .scope = start_.scope});
    // Links wait until nothing else is left, so that a file is listed under its own path if it can be.
    while (!folders_.empty() || !links_.empty()) {
      const bool is_link = folders_.empty();
      std::deque<Entry>& queue = is_link ? links_ : folders_;
      Entry entry = std::move(queue.front());
      queue.pop_front();
      if (is_link) {
        follow_link(std::move(entry));
      } else {
        enter(entry);
      }
    }
    std::ranges::sort(tree_.files, {}, &File::path);
    std::ranges::sort(tree_.skipped, {}, &model::Skip::file);
    return std::move(tree_);
  }

 private:
  using Identity = std::pair<dev_t, ino_t>;

  static Identity identity_of(const Entry& entry) { return {entry.status.st_dev, entry.status.st_ino}; }

  void skip(const Entry& entry, SkipReason reason, std::string detail) {
    // What was left out anyway does not make the scan incomplete.
    if (entry.left_out && !is_deliberate(reason)) reason = *entry.left_out;
    tree_.skipped.push_back({.file = S_ISDIR(entry.status.st_mode) ? entry.path + "/" : entry.path,
                             .reason = reason,
                             .detail = std::move(detail)});
  }

  void skip_repeat(const Entry& entry, const std::string& first_path) {
    tree_.links.emplace(entry.path, first_path);
    skip(entry, SkipReason::Excluded, "a link to " + first_path + ", which is scanned");
  }

  [[nodiscard]] bool is_excluded(const Entry& entry, bool is_folder) const {
    return excludes_.ignores(std::span(entry.steps).subspan(start_.steps.size()), is_folder).value_or(false);
  }

  [[nodiscard]] bool leaves_out_tests() const { return !options_.include_tests && !options_.untrusted; }

  void enter(const Entry& folder) {
    if (tree_.files.size() >= start_.max_files) {
      skip(folder, SkipReason::Excluded, "");
      return;
    }
    const fs::path location = start_.root / folder.path;
    const auto names = names_in(location);
    if (!names) {
      skip(folder, SkipReason::Unreadable, names.error().message());
      return;
    }
    if (!folder.path.empty() && is_virtual_environment(*names)) {
      skip(folder, SkipReason::Vendored, "a virtual environment");
      return;
    }
    if (!folder.left_out) {
      // A folder can be met again below a link, or through a bind mount.
      const auto [known, is_new] = scanned_folders_.emplace(identity_of(folder), folder.path);
      if (!is_new) {
        skip_repeat(folder, known->second);
        return;
      }
    }

    const IgnoreScope scope =
        options_.untrusted ? IgnoreScope() : folder.scope.entering(location, folder.steps.size());
    for (const std::string& name : *names) {
      Entry entry{.path = path_under(folder.path, name),
                  .steps = folder.steps,
                  .scope = scope,
                  .left_out = folder.left_out};
      entry.steps.push_back(name);
      if (lstat((location / name).c_str(), &entry.status) != 0) {
        skip(entry, SkipReason::Unreadable, std::generic_category().message(errno));
      } else if (S_ISLNK(entry.status.st_mode)) {
        links_.push_back(std::move(entry));
      } else if (S_ISDIR(entry.status.st_mode)) {
        if (admit_folder(entry)) folders_.push_back(std::move(entry));
      } else {
        judge_file(entry);
        add_file(entry);
      }
    }
  }

  /// Records a skip and returns false for a folder that is not to be entered.
  bool admit_folder(Entry& folder) {
    const std::string& name = folder.steps.back();
    if (is_excluded(folder, true)) {
      skip(folder, SkipReason::Excluded, "--exclude");
    } else if (const auto file = folder.scope.ignored_by(folder.steps, true)) {
      skip(folder, SkipReason::Ignored, std::string(*file));
    } else if (is_cache_folder(name)) {
      skip(folder, SkipReason::Ignored, "a cache");
    } else if (is_package_folder(name)) {
      skip(folder, SkipReason::Vendored, "installed packages");
    } else if (is_vendored_folder(name) && is_too_large_to_list(start_.root / folder.path)) {
      skip(folder, SkipReason::Vendored, "too large to search for imports");
    } else {
      if (!folder.left_out && is_vendored_folder(name)) folder.left_out = SkipReason::Vendored;
      // Below `src/main/` a folder is a package, whatever its name.
      const bool is_package = contains('/' + folder.path, "/src/main/");
      if (!folder.left_out && leaves_out_tests() && is_test_folder(name) && !is_package)
        folder.left_out = SkipReason::Test;
      return true;
    }
    return false;
  }

  void judge_file(Entry& file) const {
    if (file.left_out) return;
    if (is_excluded(file, false)) {
      file.left_out = SkipReason::Excluded;
    } else if (file.scope.ignored_by(file.steps, false)) {
      file.left_out = SkipReason::Ignored;
    } else if (leaves_out_tests() && is_test_file(file.steps.back())) {
      file.left_out = SkipReason::Test;
    }
  }

  void add_file(const Entry& entry) {
    const mode_t mode = entry.status.st_mode;
    if (!S_ISREG(mode)) {
      skip(entry, SkipReason::SpecialFile, kind_of_special_file(mode));
      return;
    }
    File file{.path = entry.path,
              .size = static_cast<std::uint64_t>(entry.status.st_size),
              .language = parsed_language_of(entry.path),
              .left_out = entry.left_out};
    if (!contains(entry.steps.back(), ".")) file.language = language_of_script(start_.root / entry.path);
    if (file.language && !file.left_out) scanned_files_.emplace(identity_of(entry), entry.path);
    tree_.files.push_back(std::move(file));
  }

  void follow_link(Entry link) {
    const fs::path location = start_.root / link.path;
    std::error_code error;
    const fs::path real = fs::canonical(location, error);
    if (!error && stat(real.c_str(), &link.status) != 0) error.assign(errno, std::generic_category());
    const bool is_folder = S_ISDIR(link.status.st_mode);
    if (!is_folder) judge_file(link);
    if (is_folder && !admit_folder(link)) return;

    if (error == std::errc::too_many_symbolic_link_levels) {
      skip(link, SkipReason::LinkLoop, "");
      return;
    }
    if (error) {
      skip(link, SkipReason::Unreadable, "a broken link");
      return;
    }
    if (!is_within(real, start_.root)) {
      skip(link, SkipReason::LinkOutsideTree, "");
      return;
    }
    if (is_folder && is_within(fs::canonical(location.parent_path(), error), real)) {
      skip(link, SkipReason::LinkLoop, "");
      return;
    }

    const auto& scanned = is_folder ? scanned_folders_ : scanned_files_;
    if (const auto known = scanned.find(identity_of(link)); known != scanned.end()) {
      skip_repeat(link, known->second);
    } else if (!is_folder) {
      add_file(link);
    } else if (link.left_out) {
      skip(link, *link.left_out, "a link");
    } else {
      folders_.push_back(std::move(link));
    }
  }

  static bool is_within(const fs::path& path, const fs::path& folder) {
    return std::ranges::mismatch(folder, path).in1 == folder.end();
  }

  const WalkStart& start_;
  const Options& options_;
  IgnoreList excludes_;
  std::deque<Entry> folders_;
  std::deque<Entry> links_;
  /// The path under which each is listed and not left out.
  std::map<Identity, std::string> scanned_folders_;
  std::map<Identity, std::string> scanned_files_;
  SourceTree tree_;
};

}  // namespace

SourceTree walk(const WalkStart& start, const Options& options) { return Walker(start, options).run(); }

}  // namespace agentscan::collect
