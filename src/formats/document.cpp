#include "agentscan/formats/document.hpp"

#include <algorithm>

namespace agentscan::formats {

std::optional<bool> Node::boolean() const {
  if (kind != Kind::Boolean) return std::nullopt;
  return text.starts_with('t') || text.starts_with('T');
}

const Node* Node::find(std::string_view key) const {
  const auto found = std::ranges::find(entries, key, &Entry::key);
  return found == entries.end() ? nullptr : &found->value;
}

const Node& Node::at(std::string_view key) const {
  static constexpr Node kMissing;
  const Node* found = find(key);
  return found == nullptr ? kMissing : *found;
}

}  // namespace agentscan::formats
