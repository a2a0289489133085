#pragma once

#include <bitset>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace agentscan::prose {

using ClassId = std::uint16_t;
constexpr std::size_t kMaxClasses = 1280;

/// What stands before a word, from the closest tie to the loosest. `Line` is a new line with a capital.
enum class Joint : std::uint8_t { Joined, Space, Line, Comma, Colon, Break };

struct Word {
  /// Of its folded letters.
  std::uint64_t hash = 0;
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
  std::uint32_t first_tag = 0;
  Joint joint = Joint::Space;
  /// In quotation marks or inline code.
  bool is_quoted = false;
  bool opens_quote = false;
};

/// The words from `begin` up to `end` are a phrase of this class.
struct Tag {
  ClassId id = 0;
  std::uint16_t begin = 0;
  std::uint16_t end = 0;
};

struct Sentence {
  /// What the offsets of the words refer to.
  std::string_view text;
  std::vector<Word> words;
  /// By first word.
  std::vector<Tag> tags;
  std::bitset<kMaxClasses> classes;
  bool is_question = false;

  [[nodiscard]] std::size_t size() const { return words.size(); }
  [[nodiscard]] std::span<const Tag> tags_at(std::size_t word) const {
    if (word >= size()) return {};
    const std::size_t last = word + 1 < size() ? words[word + 1].first_tag : tags.size();
    return std::span(tags).subspan(words[word].first_tag, last - words[word].first_tag);
  }
  /// The end of the longest phrase of the class that starts at this word, or 0.
  [[nodiscard]] std::size_t end_of(ClassId id, std::size_t word) const;
  /// The start of the longest phrase of the class that ends just before this word.
  [[nodiscard]] std::optional<std::size_t> start_of(ClassId id, std::size_t word) const;
  /// Whether a phrase of the class starts in this range, outside quotes.
  [[nodiscard]] bool has(ClassId id, std::size_t from, std::size_t to) const;
  void add(const Tag& tag);
  [[nodiscard]] bool ends_in(std::size_t word, std::string_view suffix) const;
};

}  // namespace agentscan::prose
