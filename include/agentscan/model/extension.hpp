#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "agentscan/model/capability.hpp"
#include "agentscan/model/language.hpp"
#include "agentscan/model/sign.hpp"

namespace agentscan::model {

/// Where text that was taken out of a file stands in it.
struct Placement {
  /// Of the text's first character.
  Location start;
  /// Its lines are the file's, each without as many columns as the first. Otherwise, as for a JSON string,
  /// all of it counts as standing at `start`.
  bool keeps_lines = true;
};

/// The place in the file of a place in the text.
Location place_in_file(const Placement& placement, const Location& in_text);

enum class CodeRole : std::uint8_t {
  /// A file of its own.
  Script,
  /// A fence or inline code, which the model runs if the text around it says so.
  Shown,
  /// Run when a skill or command is loaded, with `$ARGUMENTS` and `$1` filled in as text.
  LoadTime,
  /// Run on an event, with the user's prompt or a tool's data on standard input.
  Hook,
  /// Starts an MCP server, or gives a key, a header or a status line.
  Launcher
};

struct Code {
  Language language = Language::Bash;
  CodeRole role = CodeRole::Script;
  std::string text;
  Placement placement;
  /// For `LoadTime`: more variables that hold the arguments.
  std::vector<std::string> argument_names;
};

/// Text that a model reads.
struct Passage {
  std::string text;
  Placement placement;
};

/// Something that adds instructions or code to an assistant: a skill, a plugin, a settings file.
struct Extension {
  Holder kind = Holder::Skill;
  std::string name;
  Location location;
  /// What its paths are relative to. It ends with `/`, or is empty for the target itself.
  std::string folder;
  std::string description;
  /// Pre-approved tools, as written: `Bash(git status)`.
  std::vector<std::string> grants;
  /// Indexes into the tree's files. Each is opened by its content: Markdown is read for prose and code, and a
  /// script is followed.
  std::vector<std::size_t> files;
  /// What stands inside data, where opening the files would not find it: hooks, launch commands.
  std::vector<Code> code;
  std::vector<Passage> passages;
  /// Faults of its manifest or settings.
  std::vector<Sign> signs;
};

}  // namespace agentscan::model
