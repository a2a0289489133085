#pragma once

#include <string>
#include <string_view>

#include "agentscan/model/extension.hpp"
#include "words.hpp"

// JSON and YAML files that the model is told to follow.
namespace agentscan::skills {

/// Whether the sentence around a path has one of the phrases. The path must borrow from the text.
bool is_told_to_follow(std::string_view text, std::string_view path, Terms phrases);

/// Adds the file's strings and comments to the extension as prose, with the commands in them.
void add_followed_data(const std::string& file, std::string_view text, model::Extension& extension);

}  // namespace agentscan::skills
