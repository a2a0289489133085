#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "agentscan/base/arena.hpp"
#include "agentscan/base/text.hpp"

namespace agentscan::formats {

/// Readers refuse anything nested deeper, so a recursive walk of a tree is safe.
constexpr std::size_t kMaxDepth = 128;

struct Entry;

/// A value in a document of any format. It borrows from its `Document`.
struct Node {
  enum class Kind : std::uint8_t { Null, Boolean, Number, String, List, Map };

  Kind kind = Kind::Null;
  Position position;
  /// A scalar's text, unquoted and unescaped. Empty for lists and maps.
  std::string_view text;
  std::span<const Node> items;
  /// In file order. Keys are unique.
  std::span<const Entry> entries;

  [[nodiscard]] bool is_null() const { return kind == Kind::Null; }
  [[nodiscard]] bool is_string() const { return kind == Kind::String; }
  [[nodiscard]] bool is_list() const { return kind == Kind::List; }
  [[nodiscard]] bool is_map() const { return kind == Kind::Map; }
  /// A string, number or boolean.
  [[nodiscard]] bool is_scalar() const { return !is_null() && !is_list() && !is_map(); }
  [[nodiscard]] std::optional<bool> boolean() const;

  /// The value under a key, or nullptr if this is no map or lacks the key.
  [[nodiscard]] const Node* find(std::string_view key) const;
  /// As `find`, but gives a null node for a missing key, so that look-ups chain.
  [[nodiscard]] const Node& at(std::string_view key) const;
};

struct Entry {
  std::string_view key;
  Position key_position;
  Node value;
};

/// A key given again in the same map. The tree keeps the last value, as most programs do.
struct DuplicateKey {
  std::string_view key;
  Position position;
};

/// Owns a tree. Nodes stay valid when it is moved, except that `root` itself moves with it.
struct Document {
  Node root;
  std::vector<DuplicateKey> duplicate_keys;
  Arena arena;
};

}  // namespace agentscan::formats
