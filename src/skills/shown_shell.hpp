#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Shell commands as documents show them. Every change keeps the lines and columns of what is left.
namespace agentscan::skills {

enum class Likeness : std::uint8_t {
  None,
  /// A program's name and arguments, which could also be a few words of English.
  Words,
  /// With an option, a URL, a path, a pipe or the like.
  Command
};

/// By shape and not by the program's name, which an author is free to choose.
Likeness likeness_to_shell(std::string_view line);

/// Blanks `$ ` prompts and the output that follows them.
void keep_commands(std::vector<std::string>& lines);

/// Whether the command goes on in the next line.
bool is_continued(std::string_view line);

/// Turns `<file name>` into a word, which would otherwise parse as two redirections.
void fill_placeholders(std::string& text);

}  // namespace agentscan::skills
