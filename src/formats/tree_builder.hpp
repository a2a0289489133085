#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "agentscan/base/result.hpp"
#include "agentscan/formats/document.hpp"

namespace agentscan::formats {

/// Keys, scalars, lists and maps in one document. Each costs far more memory than its text.
constexpr std::size_t kMaxValues = 500'000;

/// An error in the form that every reader promises.
tl::unexpected<Error> failure_at(std::uint32_t line, std::string_view message);
tl::unexpected<Error> too_deep(Position position);
tl::unexpected<Error> too_many_values(std::uint32_t line);

/// Makes a `Document` from a parser's events, without recursion. In a map, keys and values alternate.
class TreeBuilder {
 public:
  Node make_scalar(Node::Kind kind, std::string_view text, Position position);
  void open(Node::Kind kind, Position position);
  /// Ends the innermost list or map, and returns it for the caller to `add`.
  Node close();
  void add(const Node& node);
  /// Gives the innermost map those entries of `map` whose keys it does not set itself.
  void inherit(const Node& map);

  [[nodiscard]] std::size_t depth() const { return open_.size(); }
  [[nodiscard]] bool expects_key() const;
  Document finish() && { return std::move(document_); }

 private:
  struct Collection {
    Node node;
    std::vector<Node> children;
    std::vector<Entry> inherited;
  };

  std::vector<Entry> unique_entries(const Collection& map);

  Document document_;
  std::vector<Collection> open_;
};

}  // namespace agentscan::formats
