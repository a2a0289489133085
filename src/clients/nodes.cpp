#include "nodes.hpp"

#include <algorithm>

#include "agentscan/base/redact.hpp"

namespace agentscan::clients {

model::Location location_at(const std::string& file, Position start, std::string_view text) {
  const auto width = std::ranges::count_if(text.substr(0, text.find('\n')), starts_code_point);
  return {.file = file,
          .line = start.line,
          .column = start.column,
          .end_line = start.line,
          .end_column = start.column + static_cast<std::uint32_t>(std::max<std::ptrdiff_t>(width, 1))};
}

model::Location location_of(const std::string& file, const formats::Node& node) {
  return location_at(file, node.position, node.text);
}

const formats::Node& first_of(const formats::Node& map, std::initializer_list<std::string_view> keys) {
  const auto* key =
      std::ranges::find_if(keys, [&](std::string_view name) { return map.find(name) != nullptr; });
  return map.at(key == keys.end() ? *keys.begin() : *key);
}

bool is_true(const formats::Node& node) { return to_lower(node.text) == "true"; }

bool is_false(const formats::Node& node) { return to_lower(node.text) == "false"; }

bool is_listed(std::span<const std::string> list, std::string_view word) {
  return std::ranges::find(list, word) != list.end();
}

std::string shown(std::string_view text) {
  std::string masked = redact_secrets(text);
  std::ranges::replace(masked, '\n', ' ');
  std::size_t end = 80;
  if (masked.size() <= end) return '`' + masked + '`';
  while (end > 0 && !starts_code_point(masked[end])) --end;
  return '`' + masked.substr(0, end) + "...`";
}

std::string shown_list(const std::vector<std::string>& texts) {
  const std::size_t count = std::min<std::size_t>(texts.size(), 3);
  std::string list;
  for (std::size_t index = 0; index < count; ++index) {
    if (index > 0) list += index + 1 == texts.size() ? " and " : ", ";
    list += shown(texts[index]);
  }
  return count == texts.size() ? list : list + " and " + std::to_string(texts.size() - count) + " more";
}

}  // namespace agentscan::clients
