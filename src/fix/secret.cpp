#include <algorithm>

#include "agentscan/formats/json.hpp"
#include "fixers.hpp"

namespace agentscan::fix {
namespace {

/// The keys from the root down to the last value that starts before the position.
std::vector<std::string_view> keys_above(const formats::Node& root, Position position) {
  const auto is_before = [&](Position start) {
    return std::pair(start.line, start.column) <= std::pair(position.line, position.column);
  };
  std::vector<std::string_view> keys;
  for (const formats::Node* node = &root; node->is_map();) {
    const formats::Entry* last = nullptr;
    for (const formats::Entry& entry : node->entries) {
      if (is_before(entry.value.position)) last = &entry;
    }
    if (last == nullptr) break;
    keys.push_back(last->key);
    node = &last->value;
  }
  return keys;
}

std::string as_variable(std::string_view text) {
  std::string name;
  for (const unsigned char letter : text) {
    if (std::isalnum(letter) != 0) {
      name += static_cast<char>(std::toupper(letter));
    } else if (!name.empty() && !name.ends_with('_')) {
      name += '_';
    }
  }
  return name.empty() || std::isdigit(static_cast<unsigned char>(name.front())) != 0 ? "MCP_" + name : name;
}

/// Two secrets must not come to share a variable.
std::string variable_for(const Site& site, const std::vector<std::string_view>& keys) {
  const std::size_t count = keys.size();
  if (count >= 3 && is_one_of(keys[count - 2], "env environment headers")) {
    const std::string quoted = '"' + std::string(keys.back()) + '"';
    const bool is_unique = site.text.find(quoted) == site.text.rfind(quoted);
    if (keys[count - 2] != "headers" && is_unique) return as_variable(keys.back());
    const std::string key = to_lower(keys.back()) == "authorization" ? "token" : std::string(keys.back());
    return as_variable(std::string(keys[count - 3]) + '_' + key);
  }
  if (count >= 2 && is_one_of(keys.back(), "args command url serverUrl httpUrl"))
    return as_variable(std::string(keys[count - 2]) + "_secret");
  return {};
}

}  // namespace

Proposal refer_to_variable(const Site& site) {
  const std::string path = '/' + site.finding.location.file;
  const auto row = row_for(site, "fix-references",
                           [&](std::string_view end) { return path.ends_with('/' + std::string(end)); });
  const Result<formats::Document> document = formats::read_json(site.text);
  if (row.empty() || !contains(row[0], "NAME") || !document || contains(part_of(site.text, site.span), "\""))
    return {};
  const std::string name = variable_for(
      site, keys_above(document->root, {site.finding.location.line, site.finding.location.column}));
  if (name.empty() || contains(site.text, name + '}')) return {};

  std::string reference(row[0]);
  reference.replace(reference.find("NAME"), std::string_view("NAME").size(), name);
  return {"Read the credential from the variable " + name + ". Revoke the old one, and set that to a new one",
          {Edit{site.span, reference}}};
}

}  // namespace agentscan::fix
