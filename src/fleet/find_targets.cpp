#include <algorithm>

#include "agentscan/base/text.hpp"
#include "agentscan/collect/conventions.hpp"
#include "agentscan/collect/folders.hpp"
#include "agentscan/collect/ignore_list.hpp"
#include "agentscan/model/owners.hpp"
#include "planning.hpp"

namespace agentscan::fleet {
namespace {

namespace fs = std::filesystem;
using model::TargetKind;
using Names = std::vector<std::string>;

bool marks_project(std::string_view name) {
  return collect::is_one_of(name, {"package.json", "pyproject.toml", "setup.py", "requirements.txt",
                                   "Pipfile", "go.mod", "Cargo.toml", "composer.json", "pom.xml",
                                   "build.gradle", "build.gradle.kts", "agent.yaml", ".claude-plugin"}) ||
         name.ends_with(".csproj") || name.ends_with(".sln");
}

/// Beside these, a folder's subfolders may need each other.
bool is_project_file(std::string_view name) {
  return name == ".agentscan" || collect::is_agent_entry(name, "") || collect::parsed_language_of(name);
}

/// By name, so that a broken one is named, and an office document is no target.
bool is_archive_name(std::string_view name) {
  return collect::ends_with_one_of(to_lower(name), {".zip", ".tar", ".tgz", ".tar.gz", ".tar.bz2", ".tar.xz",
                                                    ".tar.zst", ".skill", ".agent", ".mcpb", ".dxt"});
}

class Finder {
 public:
  Finder(fs::path root, const collect::Options& options)
      : root_(std::move(root)),
        excludes_(collect::exclude_list(options.exclude_globs)),
        wants_tests_(options.include_tests || options.untrusted) {}

  Plan run(const Names& names) && {
    const std::optional<TargetKind> kind = marked_kind(names);
    const bool is_whole = kind == TargetKind::Skill || !search(names, !kind).is_all_taken;
    if (is_whole) add(kind.value_or(TargetKind::Files));
    return std::move(plan_);
  }

 private:
  struct Searched {
    /// It holds a target that says what it is.
    bool has_marked = false;
    bool is_all_taken = true;
  };

  [[nodiscard]] fs::path here() const { return steps_.empty() ? root_ : root_ / join(steps_, "/"); }

  void add(TargetKind kind) {
    plan_.push_back({.name = steps_.empty() ? std::string(model::kRootName) : join(steps_, "/"),
                     .kind = kind,
                     .source = here()});
  }

  /// In a group, every folder is a target or another group. Elsewhere, only some stand apart.
  Searched search(const Names& names, bool is_group) {
    Searched all;
    for (const std::string& name : names) {
      steps_.push_back(name);
      const Searched one = visit(is_group);
      steps_.pop_back();
      all.has_marked = all.has_marked || one.has_marked;
      all.is_all_taken = all.is_all_taken && one.is_all_taken;
    }
    return all;
  }

  /// What is not taken is left to the target around it, which scans it or says why not. Links are among that.
  Searched visit(bool is_in_group) {
    constexpr Searched kTaken{.has_marked = true};
    constexpr Searched kLeft{.is_all_taken = false};
    const std::string name = steps_.back();
    std::error_code error;
    const fs::file_status status = fs::symlink_status(here(), error);
    const bool is_folder = fs::is_directory(status);
    if (excludes_.ignores(steps_, is_folder).value_or(false)) return kLeft;
    if (fs::is_regular_file(status) && is_archive_name(name)) {
      add(TargetKind::Archive);
      return kTaken;
    }
    if (!is_folder || collect::is_version_control_folder(name) || collect::is_cache_folder(name) ||
        collect::is_package_folder(name))
      return kLeft;

    const auto names = collect::names_in(here());
    const std::optional<TargetKind> kind = names ? marked_kind(*names) : TargetKind::Project;
    if (names && is_left_out(*names, kind)) return kLeft;
    if (kind == TargetKind::Skill || kind == TargetKind::Repository || (kind && is_in_group)) {
      add(*kind);
      if (names && kind != TargetKind::Skill) search(*names, false);
      return kTaken;
    }
    if (!names) return kLeft;
    // Settings such as `.claude` mean something only within their project.
    if (!is_in_group || name.starts_with('.')) return search(*names, false);
    return visit_unmarked(*names);
  }

  Searched visit_unmarked(const Names& names) {
    const bool may_be_group = std::ranges::none_of(names, is_project_file);
    const std::size_t before = plan_.size();
    const Searched found = search(names, may_be_group);
    if (may_be_group && (found.has_marked || names.empty())) return found;
    if (may_be_group) plan_.resize(before);
    add(TargetKind::Project);
    return {.has_marked = found.has_marked};
  }

  [[nodiscard]] bool is_left_out(const Names& names, std::optional<TargetKind> kind) const {
    if (kind == TargetKind::Repository) return false;
    const bool is_skill = kind == TargetKind::Skill;
    if (!is_skill && std::ranges::any_of(names, collect::marks_virtual_environment)) return true;
    const bool is_among_skills = steps_.size() == 1 || steps_[steps_.size() - 2] == "skills";
    return !wants_tests_ && collect::is_test_folder(steps_.back()) && !(is_skill && is_among_skills);
  }

  fs::path root_;
  collect::IgnoreList excludes_;
  bool wants_tests_;
  Names steps_;
  Plan plan_;
};

}  // namespace

std::optional<TargetKind> marked_kind(const std::vector<std::string>& names) {
  if (std::ranges::any_of(names, collect::is_skill_manifest)) return TargetKind::Skill;
  if (std::ranges::any_of(names, collect::is_version_control_folder)) return TargetKind::Repository;
  if (std::ranges::any_of(names, marks_project)) return TargetKind::Project;
  return std::nullopt;
}

Result<Plan> find_targets(const fs::path& folder, const collect::Options& options) {
  const auto names = collect::names_in(folder);
  if (!names) {
    return failure("cannot scan '" + folder.string() + "': " + names.error().message() +
                   ". Give a folder of skills or repositories, or --targets FILE.");
  }
  Plan plan = Finder(folder, options).run(*names);
  if (plan.empty()) return failure("there is nothing in '" + folder.string() + "' to scan. Check the path.");
  arrange(plan);
  return plan;
}

}  // namespace agentscan::fleet
