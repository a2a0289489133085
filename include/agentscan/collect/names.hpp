#pragma once

#include <algorithm>
#include <initializer_list>
#include <optional>
#include <string_view>

namespace agentscan::collect {

using Words = std::initializer_list<std::string_view>;

inline bool is_one_of(std::string_view name, Words words) {
  return std::ranges::find(words, name) != words.end();
}

inline bool starts_with_one_of(std::string_view name, Words starts) {
  return std::ranges::any_of(starts, [&](std::string_view start) { return name.starts_with(start); });
}

inline bool ends_with_one_of(std::string_view name, Words endings) {
  return std::ranges::any_of(endings, [&](std::string_view ending) { return name.ends_with(ending); });
}

inline bool contains_one_of(std::string_view text, Words parts) {
  return std::ranges::any_of(
      parts, [&](std::string_view part) { return text.find(part) != std::string_view::npos; });
}

/// The name of the programming language, if it is one that is not searched for agent code.
std::optional<std::string_view> unsupported_language_of(std::string_view path);

/// How the detail of a skipped link starts that leads out of the tree. The link's own text follows.
constexpr std::string_view kLinkDetailPrefix = "a link to ";
/// How the detail of a skipped package folder ends that an ignore file names too.
constexpr std::string_view kIgnoredDetailSuffix = ", ignored";

}  // namespace agentscan::collect
