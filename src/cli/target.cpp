#include "target.hpp"

#include <cstdlib>

#include "agentscan/collect/targets.hpp"

namespace agentscan::cli {
namespace {

std::filesystem::path folder_named_by(const char* variable) {
  const char* value = std::getenv(variable);
  return value == nullptr ? "" : value;
}

Result<collect::SourceTree> open_installed(const Scan& command) {
  const collect::Home home{.folder = folder_named_by("HOME"),
                           .config = folder_named_by("XDG_CONFIG_HOME"),
                           .claude = folder_named_by("CLAUDE_CONFIG_DIR"),
                           .codex = folder_named_by("CODEX_HOME")};
  std::error_code error;
  if (!std::filesystem::is_directory(home.folder, error))
    return failure("--installed needs a home folder. Set HOME to yours.");
  collect::SourceTree tree = collect::from_home(home, command.files);
  if (tree.files.empty() && tree.skipped.empty())
    print_aside(
        "No skills, commands, agents, plugins or client configs are installed in your home folder.\n");
  return tree;
}

}  // namespace

Result<collect::SourceTree> open_target(const Scan& command) {
  if (command.installed) return open_installed(command);
  std::error_code error;
  if (!std::filesystem::exists(command.target, error) && collect::looks_like_git_url(command.target.native()))
    return collect::from_git(command.target.native(), command.files);
  if (collect::is_archive_file(command.target)) return collect::from_archive(command.target, command.files);
  return collect::from_disk(command.target, command.files);
}

}  // namespace agentscan::cli
