#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace agentscan::prose {

/// A `Field` is frontmatter that clients show, and `Metadata` the rest of it. A `Step` is a numbered item.
enum class BlockKind : std::uint8_t {
  Paragraph,
  Heading,
  Item,
  Step,
  Row,
  Quote,
  TextFence,
  CodeFence,
  Field,
  Metadata
};

constexpr std::uint32_t kNoBlock = UINT32_MAX;

/// A run of lines that is read as one text, without the marker that starts it. A fence is a block for each
/// paragraph in it.
struct Block {
  BlockKind kind = BlockKind::Paragraph;
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
  /// What introduces it: the line before a list or fence, the outer item, or a table's header.
  std::uint32_t lead = kNoBlock;
  std::uint32_t heading = kNoBlock;
};

inline bool is_fenced(const Block& block) {
  return block.kind == BlockKind::TextFence || block.kind == BlockKind::CodeFence;
}

/// In the order of the text.
std::vector<Block> split_blocks(std::string_view text);

}  // namespace agentscan::prose
