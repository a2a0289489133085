#pragma once

#include <algorithm>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>
#include "agentscan/base/paths.hpp"

namespace agentscan::sandbox {

namespace fs = std::filesystem;

// Places inside the sandbox. The hooks name them too.
constexpr std::string_view kAgentFolder = "/agent";
constexpr std::string_view kHomeFolder = "/home/agent";
constexpr std::string_view kStageFolder = "/.agentscan";
constexpr std::string_view kNotePrefix = "/.agentscan/note/";

/// A read-only view of a file or folder of the host.
struct Mount {
  std::string source;
  std::string target;
};

/// What to run and among what, whichever engine runs it.
struct Plan {
  std::vector<Mount> mounts;
  /// Each is `NAME=value`, and the last of a name wins.
  std::vector<std::string> variables;
  /// Folders of programs, searched before the system's.
  std::vector<std::string> program_folders;
  /// How `hooks/start.sh` builds the agent.
  std::string recipe = "none";
  std::string entry_point = ".";
  /// The record starts when this is run.
  std::vector<std::string> command;
};

/// Whether the sandbox sees the path through one of its read-only mounts.
inline bool is_mounted(const Plan& plan, std::string_view path) {
  return std::ranges::any_of(plan.mounts, [&](const Mount& mount) { return is_within(path, mount.target); });
}

inline bool is_present(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(path, ignored);
}

}  // namespace agentscan::sandbox
