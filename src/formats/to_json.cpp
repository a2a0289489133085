#include "agentscan/formats/to_json.hpp"

#include <utility>
#include <vector>

#include "agentscan/formats/json_string.hpp"

namespace agentscan::formats {

std::string to_json(const Node& node, const StringWriter& write, std::string_view key) {
  if (node.is_null()) return "null";
  if (node.is_string()) return write ? write(key, node.text) : json_string(node.text);
  if (node.kind == Node::Kind::Boolean) return to_lower(node.text);
  if (node.is_scalar()) return std::string(node.text);
  std::vector<std::string> parts;
  for (const Node& item : node.items) {
    if (std::string json = to_json(item, write, key); !json.empty()) parts.push_back(std::move(json));
  }
  for (const Entry& entry : node.entries) {
    if (const std::string json = to_json(entry.value, write, entry.key); !json.empty())
      parts.push_back(json_string(entry.key) + ':' + json);
  }
  return node.is_list() ? '[' + join(parts, ",") + ']' : '{' + join(parts, ",") + '}';
}

}  // namespace agentscan::formats
