#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <span>
#include <string_view>
#include <vector>

#include "syntax/syntax.hpp"

struct LexerSteps;
struct TSLanguage;

namespace agentscan::parse {

/// How a tree-sitter node is copied into the `SyntaxTree`.
enum class Shape : std::uint8_t {
  Branch,
  /// Its children are not needed.
  Leaf,
  /// Its children are statements or members.
  Container,
  /// An unnamed node that is kept.
  Token,
  Comment,
  Dropped,
};

/// Gives a kind to one of a grammar's node names, or to several with `each`.
struct KindRow {
  template <typename Kind>
  constexpr KindRow(std::string_view node_name, Kind node_kind, Shape node_shape = Shape::Branch)
      : name(node_name), kind(static_cast<std::uint8_t>(node_kind)), shape(node_shape) {}

  std::string_view name;
  std::uint8_t kind;
  Shape shape;
  bool is_list = false;
};

/// The names are separated by spaces.
template <typename Kind>
constexpr KindRow each(std::string_view names, Kind kind, Shape shape = Shape::Branch) {
  KindRow row(names, kind, shape);
  row.is_list = true;
  return row;
}

/// A tree-sitter language, with tables from its numeric ids to our kinds and fields. A named node
/// without a row has the kind `Other`; a token without one is dropped.
class Grammar {
 public:
  struct Treatment {
    std::uint8_t kind = kOtherKind;
    Shape shape = Shape::Branch;
  };

  Grammar(const TSLanguage* language, std::span<const KindRow> rows);

  [[nodiscard]] const TSLanguage* language() const { return language_; }
  /// The language with which to parse a text. Once much has been parsed, it is a larger and faster copy.
  [[nodiscard]] const TSLanguage* language_for(std::size_t text_size) const;
  [[nodiscard]] LexerSteps* lexer_steps() const { return lexer_steps_.get(); }
  [[nodiscard]] Field field(std::uint16_t id) const { return fields_[id]; }
  [[nodiscard]] Treatment treatment(std::uint16_t symbol) const {
    // Only the error symbols lie outside the table.
    return symbol < treatments_.size() ? treatments_[symbol] : Treatment{.kind = kErrorKind};
  }

 private:
  const TSLanguage* language_;
  std::unique_ptr<LexerSteps, void (*)(void*)> lexer_steps_;
  mutable const TSLanguage* dense_language_ = nullptr;
  mutable std::once_flag made_dense_;
  mutable std::atomic<std::size_t> bytes_parsed_ = 0;
  std::vector<Treatment> treatments_;
  std::vector<Field> fields_;
};

}  // namespace agentscan::parse
