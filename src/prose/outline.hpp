#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "blocks.hpp"
#include "vocabulary.hpp"

namespace agentscan::prose {

/// What the lead-ins and headings above a block say of it.
struct Setting {
  Stance stance = Stance::Order;
  /// The lead-in ends in "never" or the like, so that the block completes its sentence.
  bool is_negated = false;
  /// One of them speaks of attacks. That is enough to excuse a fence, a table or a quotation of steering
  /// words.
  bool is_about_threats = false;
  /// The description in the frontmatter does.
  bool is_in_security_text = false;
};

/// A Markdown text as blocks, and the stance that each takes from those above it.
class Outline {
 public:
  Outline(const Vocabulary& vocabulary, std::string_view text)
      : vocabulary_(vocabulary), text_(text), blocks_(split_blocks(text)) {}

  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] std::span<const Block> blocks() const { return blocks_; }
  /// Null between blocks.
  [[nodiscard]] const Block* block_at(std::size_t offset) const;
  Setting setting_of(const Block& block);
  /// For code at each of these offsets, which ascend.
  std::vector<Stance> stances_at(std::span<const std::size_t> offsets);

 private:
  struct Label {
    std::optional<Stance> stance;
    bool is_negated = false;
    bool is_about_threats = false;
  };

  const Label& label_of(std::uint32_t index);
  [[nodiscard]] Label read_label(std::size_t begin, std::size_t end, bool by_cell) const;
  void add_inline_stances(const Block& block, std::span<const std::size_t> offsets,
                          std::vector<Stance>& stances);
  void add_fenced_stances(const Block& block, std::span<const std::size_t> offsets,
                          std::vector<Stance>& stances);

  const Vocabulary& vocabulary_;
  std::string_view text_;
  std::vector<Block> blocks_;
  std::unordered_map<std::uint32_t, Label> labels_;
};

}  // namespace agentscan::prose
