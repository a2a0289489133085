#include "followed_data.hpp"

#include <algorithm>

#include "agentscan/formats/json.hpp"
#include "agentscan/formats/yaml.hpp"
#include "agentscan/skills/skills.hpp"
#include "paths.hpp"

namespace agentscan::skills {
namespace {

void add_data_text(std::string_view text, const model::Placement& placement, model::Extension& extension) {
  if (text.find_first_of(" \t\n") == std::string_view::npos) return;
  extension.passages.push_back({std::string(text), placement});
  for (model::Code& code : code_in({.path = placement.start.file, .text = std::string(text)}, extension)) {
    code.placement = placement;
    extension.code.push_back(std::move(code));
  }
}

void add_strings(const std::string& file, const formats::Node& node, model::Extension& extension) {
  if (node.is_string()) add_data_text(node.text, placed_at(file, node.position), extension);
  for (const formats::Node& item : node.items) add_strings(file, item, extension);
  for (const formats::Entry& entry : node.entries) {
    add_data_text(entry.key, placed_at(file, entry.key_position), extension);
    add_strings(file, entry.value, extension);
  }
}

}  // namespace

bool is_told_to_follow(std::string_view text, std::string_view path, Terms phrases) {
  constexpr std::size_t kReach = 160;
  const auto start = static_cast<std::size_t>(path.data() - text.data());
  std::string_view before = text.substr(start - std::min(start, kReach), std::min(start, kReach));
  std::string_view after = text.substr(start + path.size(), kReach);
  for (const std::string_view end : {". ", ".\n", "\n\n", "\n-", "\n*", "\n#", "\n|", "\n```"}) {
    if (const std::size_t at = before.rfind(end); at < before.size()) before.remove_prefix(at + end.size());
    after = after.substr(0, after.find(end));
  }
  return !phrase_in(spaced_words(std::string(before).append(" it ").append(after)), phrases).empty();
}

void add_followed_data(const std::string& file, std::string_view text, model::Extension& extension) {
  const auto data = suffix_of(file).starts_with("json") ? formats::read_json(text) : formats::read_yaml(text);
  if (data) add_strings(file, data->root, extension);
  // The model reads what a parser refuses or drops all the same.
  const bool is_whole = data && data->duplicate_keys.empty();
  std::uint32_t number = 0;
  for (std::string_view line : split(text, '\n')) {
    ++number;
    const bool is_comment = trim(line).starts_with('#') || trim(line).starts_with("//");
    if (is_whole && !is_comment) continue;
    if (!is_comment && line.find(": ") < line.find(' ', line.find_first_not_of("- \t")))
      line.remove_prefix(line.find(": ") + 2);
    line.remove_prefix(std::min(line.find_first_not_of("#/\" \t"), line.size()));
    add_data_text(line.substr(0, line.find_last_not_of("\",}") + 1), placed_at(file, {.line = number}),
                  extension);
  }
}

}  // namespace agentscan::skills
