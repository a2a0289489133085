#include "packed_tree.hpp"

#include <vector>

// A node is a digit for its kind, a count and its contents. The count is of items, entries or bytes of
// text, and is written in decimal with a final `:`. An entry is a counted key and a node.

namespace agentscan::rules {
namespace {

using formats::Entry;
using formats::Node;

std::string packed_count(std::size_t count) { return std::to_string(count) + ':'; }
std::string packed_text(std::string_view text) { return packed_count(text.size()).append(text); }

std::string_view take(std::string_view& bytes, std::size_t length) {
  const std::string_view taken = bytes.substr(0, length);
  bytes.remove_prefix(length);
  return taken;
}

std::size_t take_count(std::string_view& bytes) {
  std::size_t count = 0;
  for (char digit = take(bytes, 1).front(); digit != ':'; digit = take(bytes, 1).front()) {
    count = (count * 10) + static_cast<std::size_t>(digit - '0');
  }
  return count;
}

Node take_node(std::string_view& bytes, Arena& arena) {
  Node node{.kind = static_cast<Node::Kind>(take(bytes, 1).front() - '0')};
  const std::size_t count = take_count(bytes);
  if (node.is_list()) {
    std::vector<Node> items(count);
    for (Node& item : items) item = take_node(bytes, arena);
    node.items = arena.copy<Node>(items);
  } else if (node.is_map()) {
    std::vector<Entry> entries(count);
    for (Entry& entry : entries) {
      entry.key = take(bytes, take_count(bytes));
      entry.value = take_node(bytes, arena);
    }
    node.entries = arena.copy<Entry>(entries);
  } else {
    node.text = take(bytes, count);
  }
  return node;
}

}  // namespace

std::string pack(const Node& node) {
  std::string bytes = std::to_string(static_cast<int>(node.kind));
  if (!node.is_list() && !node.is_map()) return bytes + packed_text(node.text);
  bytes += packed_count(node.items.size() + node.entries.size());
  for (const Node& item : node.items) bytes += pack(item);
  for (const Entry& entry : node.entries) bytes += packed_text(entry.key) + pack(entry.value);
  return bytes;
}

formats::Document unpack(std::string_view bytes) {
  formats::Document document;
  document.root = take_node(bytes, document.arena);
  return document;
}

}  // namespace agentscan::rules
