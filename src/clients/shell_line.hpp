#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace agentscan::clients {

/// The words of a command line without their quotes. Operators only separate words.
std::vector<std::string> shell_words(std::string_view line);

/// A line that gives a program these words. `${NAME}` stays a variable, since clients fill it in.
std::string shell_line(std::span<const std::string> words);

/// In lower case, without its folder and without an ending such as `.exe`.
std::string program_name(std::string_view word);

}  // namespace agentscan::clients
