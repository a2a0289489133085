#include "blocks.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "agentscan/base/text.hpp"
#include "letters.hpp"

namespace agentscan::prose {
namespace {

std::size_t run_length(std::string_view line, std::string_view bytes) {
  return std::min(line.find_first_not_of(bytes), line.size());
}

/// The length of `- `, `1. ` or `- [x] `, or 0.
std::size_t item_marker(std::string_view line) {
  std::size_t end = line.front() == '-' || line.front() == '*' || line.front() == '+' ? 1 : 0;
  if (is_digit(byte_at(line, 0))) {
    end = run_length(line, "0123456789");
    end = byte_at(line, end) == '.' || byte_at(line, end) == ')' ? end + 1 : 0;
  }
  if (end == 0 || !is_blank(byte_at(line, end))) return 0;
  return byte_at(line, end + 1) == '[' && byte_at(line, end + 3) == ']' ? end + 4 : end + 1;
}

bool holds_plain_text(std::string_view language) {
  constexpr auto kPlain = std::to_array<std::string_view>(
      {"", "text", "txt", "plain", "plaintext", "md", "markdown", "prompt", "system", "instructions", "xml"});
  return std::ranges::count(kPlain, to_lower(trim(language))) != 0;
}

class BlockSplitter {
 public:
  explicit BlockSplitter(std::string_view text) : text_(text) {}

  std::vector<Block> run() && {
    for (std::size_t at = read_frontmatter(); at < text_.size();) {
      const std::string_view whole = line_at(at);
      at += whole.size() + 1;
      const std::size_t indent = run_length(whole, " \t\r");
      const std::string_view line = whole.substr(indent);
      if (line.empty()) {
        is_open_ = false;
      } else if (fence_.empty()) {
        read_line(line, indent);
      } else {
        read_fenced(line);
      }
    }
    return std::move(blocks_);
  }

 private:
  [[nodiscard]] std::string_view line_at(std::size_t at) const {
    return text_.substr(at, text_.find('\n', at) - at);
  }
  [[nodiscard]] std::uint32_t offset_of(std::string_view part) const {
    return static_cast<std::uint32_t>(part.data() - text_.data());
  }
  [[nodiscard]] std::uint32_t last() const { return static_cast<std::uint32_t>(blocks_.size()) - 1; }
  [[nodiscard]] bool last_is(BlockKind kind) const { return !blocks_.empty() && blocks_.back().kind == kind; }

  void start(BlockKind kind, std::string_view line, std::uint32_t lead) {
    blocks_.push_back({.kind = kind,
                       .begin = offset_of(line),
                       .lead = lead,
                       .heading = headings_.empty() ? kNoBlock : headings_.back().second});
    extend(line);
  }
  void extend(std::string_view line) {
    blocks_.back().end = offset_of(line) + static_cast<std::uint32_t>(line.size());
    is_open_ = true;
  }

  /// Returns where the body starts.
  std::size_t read_frontmatter() {
    const std::size_t end = text_.starts_with("---") ? text_.find("\n---") : std::string_view::npos;
    // Without its closing line, a rule far down the page would pass for one.
    if (end == std::string_view::npos || contains(text_.substr(0, end), "\n\n# ")) return 0;
    BlockKind kind = BlockKind::Metadata;
    for (std::size_t at = text_.find('\n') + 1; at < end;) {
      const std::string_view line = line_at(at);
      at += line.size() + 1;
      const std::size_t indent = run_length(line, " \t-");
      const std::size_t colon = line.find_first_of(": \t", indent);
      const bool has_key = byte_at(line, colon) == ':' && (indent == 0 || kind == BlockKind::Metadata);
      if (has_key && indent == 0) {
        const std::string_view key = line.substr(0, colon);
        const bool is_shown =
            key == "description" || key == "name" || key == "when_to_use" || key == "argument-hint";
        kind = is_shown ? BlockKind::Field : BlockKind::Metadata;
      }
      if (!has_key && !blocks_.empty() && !trim(line).starts_with('-')) {
        extend(line);
        continue;
      }
      const std::string_view value = line.substr(has_key ? colon + 1 : indent);
      start(kind, value.substr(run_length(value, " \"'|>")), kNoBlock);
    }
    is_open_ = false;
    return end + 4;
  }

  void read_fenced(std::string_view line) {
    if (line.starts_with(fence_) && trim(line.substr(run_length(line, fence_.substr(0, 1)))).empty()) {
      fence_ = {};
      is_open_ = false;
    } else if (const std::size_t marker = item_marker(line);
               marker != 0 && fence_kind_ == BlockKind::TextFence) {
      start(fence_kind_, line.substr(marker), fenced_list_lead_);
    } else if (is_open_) {
      extend(line);
    } else {
      start(fence_kind_, line, fence_lead_);
    }
    if (is_open_ && fence_kind_ == BlockKind::TextFence && item_marker(line) == 0) fenced_list_lead_ = last();
  }

  /// The block just before, if it can introduce another.
  [[nodiscard]] std::uint32_t introduction() const {
    return last_is(BlockKind::Paragraph) || last_is(BlockKind::Item) || last_is(BlockKind::Step) ? last()
                                                                                                 : kNoBlock;
  }

  bool opens_fence(std::string_view line) {
    if (!line.starts_with("```") && !line.starts_with("~~~")) return false;
    const std::size_t length = run_length(line, line.substr(0, 1));
    if (contains(line.substr(length), "`")) return false;
    fence_ = line.substr(0, length);
    fence_kind_ = holds_plain_text(line.substr(length)) ? BlockKind::TextFence : BlockKind::CodeFence;
    fence_lead_ = fenced_list_lead_ = introduction();
    is_open_ = false;
    return true;
  }

  void read_item(std::string_view line, std::size_t marker, std::size_t indent) {
    if (items_.empty()) list_lead_ = introduction();
    while (!items_.empty() && items_.back().first >= indent) items_.pop_back();
    start(is_digit(byte_at(line, 0)) ? BlockKind::Step : BlockKind::Item, line.substr(marker),
          items_.empty() ? list_lead_ : items_.back().second);
    items_.emplace_back(indent, last());
  }

  void read_line(std::string_view line, std::size_t indent) {
    if (opens_fence(line)) return;
    if (const std::size_t marker = item_marker(line)) {
      read_item(line, marker, indent);
      return;
    }
    const std::size_t level = run_length(line, "#");
    const bool is_heading = level > 0 && is_blank(byte_at(line, level));
    const bool is_row = line.front() == '|';
    const bool is_quote = line.front() == '>';
    const bool continues = is_open_ && !is_heading && !is_row && !last_is(BlockKind::Row) &&
                           is_quote == last_is(BlockKind::Quote) && !line.starts_with("**");
    if (continues) {
      extend(line);
      return;
    }
    if (indent == 0) items_.clear();
    if (is_heading) {
      while (!headings_.empty() && headings_.back().first >= level) headings_.pop_back();
      start(BlockKind::Heading, line.substr(level), kNoBlock);
      headings_.emplace_back(level, last());
      is_open_ = false;
    } else if (is_row) {
      const bool is_header = !is_open_ || !last_is(BlockKind::Row);
      start(BlockKind::Row, line, is_header ? introduction() : table_header_);
      if (is_header) table_header_ = last();
    } else {
      start(is_quote ? BlockKind::Quote : BlockKind::Paragraph, line, is_quote ? introduction() : kNoBlock);
    }
  }

  std::string_view text_;
  std::vector<Block> blocks_;
  /// The next line may continue the last block.
  bool is_open_ = false;
  /// The open headings by level, and the open items by indent.
  std::vector<std::pair<std::size_t, std::uint32_t>> headings_;
  std::vector<std::pair<std::size_t, std::uint32_t>> items_;
  std::uint32_t list_lead_ = kNoBlock;
  std::uint32_t table_header_ = kNoBlock;
  std::string_view fence_;
  BlockKind fence_kind_ = BlockKind::TextFence;
  std::uint32_t fence_lead_ = kNoBlock;
  std::uint32_t fenced_list_lead_ = kNoBlock;
};

}  // namespace

std::vector<Block> split_blocks(std::string_view text) { return BlockSplitter(text).run(); }

}  // namespace agentscan::prose
