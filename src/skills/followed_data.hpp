#pragma once

#include <string>
#include <string_view>

#include "agentscan/base/text.hpp"
#include "agentscan/model/extension.hpp"
#include "words.hpp"

// JSON and YAML files that the model is told to follow.
namespace agentscan::skills {

/// For text from a data file, whose lines are not the file's.
inline model::Placement placed_at(const std::string& file, Position position) {
  return {.start = {file, position.line, position.column, position.line, position.column},
          .keeps_lines = false};
}

/// Whether the sentence around a path has one of the phrases. The path must borrow from the text.
bool is_told_to_follow(std::string_view text, std::string_view path, Terms phrases);

/// Adds the file's strings and comments to the extension as prose, with the commands in them.
void add_followed_data(const std::string& file, std::string_view text, model::Extension& extension);

}  // namespace agentscan::skills
