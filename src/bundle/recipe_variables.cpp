#include "recipe_variables.hpp"

#include <algorithm>
#include <cctype>

#include "agentscan/base/text.hpp"
#include "agentscan/collect/names.hpp"

namespace agentscan::bundle {
namespace {

constexpr int kMaxVariableDepth = 8;

std::string_view leading_name(std::string_view text) {
  return {text.begin(),
          std::ranges::find_if_not(text, [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; })};
}

}  // namespace

void RecipeVariables::set(std::string_view name, std::string_view value, bool appends) {
  value = trim(value);
  if (tool_ != RecipeTool::Make && value.size() > 1 && value.front() == value.back() &&
      collect::starts_with_one_of(value, {"\"", "'"}))
    value = value.substr(1, value.size() - 2);
  std::string& held = values_[std::string(name)];
  if (!appends) held.clear();
  if (!held.empty()) held += ' ';
  for (std::string_view line : split(value, '\n')) {
    const bool is_continued = line.ends_with('\\');
    line.remove_suffix(is_continued ? 1 : 0);
    held.append(line).append(line.end() == value.end() ? "" : " ");
  }
}

std::string RecipeVariables::expanded(std::string_view text, int depth) {
  std::string shell;
  while (!text.empty()) text.remove_prefix(expand_start(text, depth, shell));
  return shell;
}

std::size_t RecipeVariables::expand_start(std::string_view text, int depth, std::string& shell) {
  const auto put = [&](std::string_view meaning, std::size_t bytes) {
    shell += meaning;
    return bytes;
  };
  if (tool_ == RecipeTool::Just) {
    if (!text.starts_with("{{")) return put(text.substr(0, 1), 1);
    const std::size_t start = text.starts_with("{{ ") ? 3 : 2;
    const std::string_view name = leading_name(text.substr(start));
    const std::string_view rest = text.substr(start + name.size());
    if (name.empty() || !collect::starts_with_one_of(rest, {"}}", " }}"})) return put("{{", 2);
    return put(value_of(name, depth), start + name.size() + rest.find("}}") + 2);
  }
  if (!text.starts_with('$')) return put(text.substr(0, 1), 1);
  const bool is_make = tool_ == RecipeTool::Make;
  if (is_make && text.starts_with("$$")) return put("$", 2);
  if (is_make && text.starts_with("$(shell ")) return put("$(      ", 8);
  if (is_make && collect::starts_with_one_of(text, {"$@", "$<", "$^", "$*", "$?"})) return put("$_", 2);
  const bool is_enclosed = text.starts_with("${") || (is_make && text.starts_with("$("));
  const std::string_view name = leading_name(text.substr(is_enclosed ? 2 : 1));
  if (!is_enclosed && values_.contains(name)) return put(value_of(name, depth), name.size() + 1);
  if (is_enclosed && !name.empty() && collect::starts_with_one_of(text.substr(name.size() + 2), {")", "}"}))
    return put(value_of(name, depth), name.size() + 3);
  return put("$", 1);
}

std::string RecipeVariables::value_of(std::string_view name, int depth) {
  const auto found = values_.find(name);
  if (found == values_.end() && tool_ == RecipeTool::Make && name == "SHELL") return "sh";
  if (found == values_.end() || depth == kMaxVariableDepth || is_spent())
    return "${" + std::string(name) + '}';
  pasted_ += found->second.size();
  // It is taken out meanwhile, since `PATH=$PATH:/x` means the earlier one.
  auto entry = values_.extract(found);
  std::string value = expanded(entry.mapped(), depth + 1);
  values_.insert(std::move(entry));
  return value;
}

}  // namespace agentscan::bundle
