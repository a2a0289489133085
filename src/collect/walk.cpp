#include "walk.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <deque>
#include <map>
#include <system_error>
#include <utility>

#include "agentscan/base/redact.hpp"
#include "agentscan/base/text.hpp"
#include "agentscan/collect/conventions.hpp"
#include "agentscan/collect/folders.hpp"
#include "contents.hpp"
#include "selection.hpp"

namespace agentscan::collect {
namespace {

namespace fs = std::filesystem;
using model::SkipReason;

std::string path_under(const std::string& folder, const std::string& name) {
  return folder.empty() ? name : folder + "/" + name;
}

std::string kind_of_special_file(mode_t mode) {
  if (S_ISFIFO(mode)) return "a pipe";
  return S_ISSOCK(mode) ? "a socket" : "a device";
}

class Walker {
 public:
  Walker(const WalkStart& start, const Options& options)
      : start_(start), view_(*start.sources.files), options_(options), selection_(start, options) {}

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

  void enter(Entry& folder) {
    if (tree_.files.size() >= start_.max_files) {
      skip(folder, SkipReason::Excluded, "");
      return;
    }
    const fs::path location = folder.path.empty() ? start_.root : start_.root / folder.path;
    const auto names = view_.names(location);
    if (!names) {
      skip(folder, SkipReason::Unreadable, names.error().message());
      return;
    }
    if (auto closed = selection_.judge_contents(folder, *names)) {
      skip(folder, closed->reason, std::move(closed->detail));
      return;
    }
    if (!folder.left_out && !folder.is_only_searched) {
      // A folder can be met again below a link, or through a bind mount.
      const auto [known, is_new] = scanned_folders_.emplace(identity_of(folder), folder.path);
      if (!is_new && (!folder.is_alias || folder.steps.back() == "skills")) {
        skip_repeat(folder, known->second);
        return;
      }
    }

    const IgnoreScope scope =
        options_.untrusted ? IgnoreScope() : folder.scope.entering(location, folder.steps.size());
    for (const std::string& name : *names) {
      if (!selection_.is_listed(folder, name)) continue;
      Entry entry = folder;
      entry.path = path_under(folder.path, name);
      entry.steps.push_back(name);
      entry.scope = scope;
      const auto status = view_.status(location / name);
      entry.status = status.value_or(decltype(entry.status)());
      if (!status) {
        skip(entry, SkipReason::Unreadable, status.error().message());
      } else if (S_ISLNK(entry.status.st_mode)) {
        links_.push_back(std::move(entry));
      } else if (S_ISDIR(entry.status.st_mode)) {
        if (admit_folder(entry)) folders_.push_back(std::move(entry));
      } else {
        selection_.judge_file(entry);
        add_file(entry);
        note_unused_ignore_file(entry);
      }
    }
  }

  void note_unused_ignore_file(const Entry& file) {
    if (options_.untrusted) return;
    if (auto why =
            why_ignore_file_is_unused(file.steps.back(), static_cast<std::uintmax_t>(file.status.st_size)))
      skip(file, SkipReason::TooLarge, *std::move(why));
  }

  /// Records a skip and returns false for a folder that is not to be entered.
  bool admit_folder(Entry& folder) {
    std::optional<model::Skip> closed = selection_.judge_folder(folder);
    if (closed) skip(folder, closed->reason, std::move(closed->detail));
    return !closed || folder.is_only_searched;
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
    if (!contains(entry.steps.back(), "."))
      file.language = language_of_script(view_.bytes(start_.root / entry.path, kShebangBytes).value_or(""));
    if (file.language && !file.left_out) scanned_files_.emplace(identity_of(entry), entry.path);
    tree_.files.push_back(std::move(file));
  }

  /// A client reads `.claude/settings.json` through a link too, wherever the file lies.
  static bool gives_new_meaning(const Entry& link, const std::string& first_path) {
    const std::string& name = link.steps.back();
    return !link.is_alias && !link.left_out && name.starts_with('.') && is_agent_entry(name, "") &&
           !('/' + first_path).ends_with('/' + name);
  }

  void follow_link(Entry link) {
    const fs::path location = start_.root / link.path;
    const auto resolved = view_.real_path(location);
    const fs::path real = resolved.value_or("");
    const auto status = resolved.and_then([&](const fs::path& path) { return view_.status(path); });
    const std::error_code error = status ? std::error_code() : status.error();
    if (status) link.status = *status;
    const bool is_folder = S_ISDIR(link.status.st_mode);
    if (!is_folder) selection_.judge_file(link);
    if (is_folder && !admit_folder(link)) return;

    if (error == std::errc::too_many_symbolic_link_levels) {
      skip(link, SkipReason::LinkLoop, "");
      return;
    }
    // Where a link leads on the machine of a skill's user need not exist on this one.
    const bool is_broken = static_cast<bool>(error);
    const fs::path written = view_.link_text(location).value_or("");
    const fs::path aim = is_broken ? (location.parent_path() / written).lexically_normal() : real;
    // It is listed as ignored already.
    if (is_folder && link.is_only_searched && !is_within(aim, start_.root)) return;
    if (!is_within(aim, start_.root) && (!is_broken || link.in_skill)) {
      skip(link, SkipReason::LinkOutsideTree,
           std::string(kLinkDetailPrefix) + redact_secrets(written.native()));
      return;
    }
    if (is_broken) {
      skip(link, SkipReason::Unreadable, model::kBrokenLink);
      return;
    }
    if (is_folder && is_within(view_.real_path(location.parent_path()).value_or(""), real)) {
      skip(link, SkipReason::LinkLoop, "");
      return;
    }

    const auto& scanned = is_folder ? scanned_folders_ : scanned_files_;
    const auto known = scanned.find(identity_of(link));
    if (known != scanned.end() && is_folder && gives_new_meaning(link, known->second)) {
      link.is_alias = true;
      folders_.push_back(std::move(link));
    } else if (known != scanned.end()) {
      skip_repeat(link, known->second);
    } else if (!is_folder) {
      add_file(link);
    } else if (link.left_out) {
      skip(link, *link.left_out, "a link");
    } else {
      folders_.push_back(std::move(link));
    }
  }

  const WalkStart& start_;
  const FileView& view_;
  const Options& options_;
  Selection selection_;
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
