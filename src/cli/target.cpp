#include "target.hpp"

#include "agentscan/base/environment.hpp"
#include "agentscan/collect/targets.hpp"
#include "agentscan/manifest/manifest.hpp"
#include "agentscan/package/package.hpp"

namespace agentscan::cli {
namespace {

Result<collect::SourceTree> open_installed(const collect::Options& files) {
  const collect::Home home{.folder = environment_variable("HOME"),
                           .config = environment_variable("XDG_CONFIG_HOME"),
                           .claude = environment_variable("CLAUDE_CONFIG_DIR"),
                           .codex = environment_variable("CODEX_HOME")};
  std::error_code error;
  if (!std::filesystem::is_directory(home.folder, error))
    return failure("--installed needs a home folder. Set HOME to yours.");
  collect::SourceTree tree = collect::from_home(home, files);
  if (tree.files.empty() && tree.skipped.empty())
    print_aside(
        "No skills, commands, agents, plugins or client configs are installed in your home folder.\n");
  return tree;
}

bool is_named_as_package(const std::filesystem::path& target) {
  std::error_code error;
  return target.extension() == package::kExtension && std::filesystem::is_regular_file(target, error);
}

/// With only the faults that a scan does not find itself.
std::optional<package::Package> open_if_package(const std::filesystem::path& target,
                                                const collect::SourceTree& tree) {
  const bool has_its_files = find_file(tree, manifest::kFileName) && find_file(tree, package::kChecksumsName);
  if (!is_named_as_package(target) && !(has_its_files && collect::is_archive_file(target)))
    return std::nullopt;
  Result<package::Package> opened = package::open_package(target);
  // Under another name, it may be a tar archive of an unpacked package.
  if (!opened || (opened->files.empty() && !is_named_as_package(target))) return std::nullopt;
  std::erase_if(opened->faults,
                [](const model::Fault& fault) { return fault.stage < package::kChecksumStage; });
  return *std::move(opened);
}

}  // namespace

std::filesystem::path folder_of_target(const std::filesystem::path& target) {
  std::error_code error;
  return std::filesystem::is_directory(target, error) ? target : target.parent_path();
}

bool is_on_disk(const Scan& command) {
  std::error_code error;
  if (!std::filesystem::exists(command.target, error))
    return !collect::looks_like_git_url(command.target.native());
  return !command.installed && !collect::is_archive_file(command.target);
}

Result<collect::SourceTree> open_target(const Scan& command, const collect::Options& files) {
  if (command.installed) return open_installed(files);
  std::error_code error;
  if (!std::filesystem::exists(command.target, error) && collect::looks_like_git_url(command.target.native()))
    return collect::from_git(command.target.native(), files);
  if (collect::is_archive_file(command.target)) return collect::from_archive(command.target, files);
  if (is_named_as_package(command.target)) {
    return failure(
        "cannot scan '" + command.target.string() +
        "': it is not a ZIP archive. Get the package again or, if it is a text file, scan its folder.");
  }
  return collect::from_disk(command.target, files);
}

std::vector<model::Fault> faults_of_package(const std::filesystem::path& target,
                                            const collect::SourceTree& tree) {
  std::optional<package::Package> opened = open_if_package(target, tree);
  return opened ? std::move(opened->faults) : std::vector<model::Fault>();
}

std::vector<model::Fault> check_package(const Scan& command, const collect::SourceTree& tree) {
  std::optional<package::Package> opened = open_if_package(command.target, tree);
  if (!opened) return {};
  if (!manifest::is_valid(opened->faults)) {
    print_warning(
        "the package fails its integrity checks (stages 5 and 6). 'agentscan validate' lists them.");
  } else if (opened->recorded && command.verbosity != report::Verbosity::Quiet) {
    print_aside(
        "The package records a score, which 'agentscan verify' checks. The score in this report is the "
        "scan's own.\n");
  }
  return std::move(opened->faults);
}

}  // namespace agentscan::cli
