#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "agentscan/base/result.hpp"

namespace agentscan::rules {

/// The choices that a pattern's `{a,b}` groups stand for. Groups may nest, and a choice may be empty.
Result<std::vector<std::string>> expand_braces(std::string_view pattern);

/// `choice` has no braces. Takes polynomial time.
bool matches_wildcards(std::string_view choice, std::string_view path);

inline bool has_wildcard(std::string_view choice) { return choice.find('*') != std::string_view::npos; }

/// What follows the last `.`, or all of it.
inline std::string_view last_step(std::string_view path) { return path.substr(path.rfind('.') + 1); }

}  // namespace agentscan::rules
