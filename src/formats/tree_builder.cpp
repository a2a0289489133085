#include "tree_builder.hpp"

#include <string>
#include <unordered_map>

namespace agentscan::formats {

tl::unexpected<Error> failure_at(std::uint32_t line, std::string_view message) {
  return failure(std::to_string(line) + ": " + std::string(message));
}

tl::unexpected<Error> too_deep(Position position) {
  return failure_at(position.line, "nested more than " + std::to_string(kMaxDepth) + " levels deep");
}

tl::unexpected<Error> too_many_values(std::uint32_t line) {
  return failure_at(line, "more than 500,000 values");
}

Node TreeBuilder::make_scalar(Node::Kind kind, std::string_view text, Position position) {
  return {.kind = kind, .position = position, .text = document_.arena.keep(text).view()};
}

void TreeBuilder::open(Node::Kind kind, Position position) {
  open_.push_back({.node = {.kind = kind, .position = position}});
}

Node TreeBuilder::close() {
  const Collection& collection = open_.back();
  Node node = collection.node;
  if (node.is_list()) {
    node.items = document_.arena.copy<Node>(collection.children);
  } else {
    node.entries = document_.arena.copy<Entry>(unique_entries(collection));
  }
  open_.pop_back();
  return node;
}

void TreeBuilder::add(const Node& node) {
  if (open_.empty()) {
    document_.root = node;
  } else {
    open_.back().children.push_back(node);
  }
}

void TreeBuilder::inherit(const Node& map) {
  std::vector<Entry>& inherited = open_.back().inherited;
  inherited.insert(inherited.end(), map.entries.begin(), map.entries.end());
}

bool TreeBuilder::expects_key() const {
  return !open_.empty() && open_.back().node.is_map() && open_.back().children.size() % 2 == 0;
}

std::vector<Entry> TreeBuilder::unique_entries(const Collection& map) {
  std::vector<Entry> entries;
  std::unordered_map<std::string_view, std::size_t> index_of;
  for (std::size_t child = 0; child + 1 < map.children.size(); child += 2) {
    const Node& key = map.children[child];
    const Entry entry{.key = key.text, .key_position = key.position, .value = map.children[child + 1]};
    const auto [known, is_new] = index_of.try_emplace(entry.key, entries.size());
    if (is_new) {
      entries.push_back(entry);
    } else {
      entries[known->second] = entry;
      document_.duplicate_keys.push_back({.key = entry.key, .position = entry.key_position});
    }
  }
  for (const Entry& entry : map.inherited) {
    if (index_of.try_emplace(entry.key, entries.size()).second) entries.push_back(entry);
  }
  return entries;
}

}  // namespace agentscan::formats
