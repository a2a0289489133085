#pragma once

#include <cstddef>
#include <string_view>

#include "letters.hpp"
#include "sentence.hpp"

namespace agentscan::prose {

/// Cuts a stretch of Markdown into sentences of folded words. A dot that starts or joins a name stays with
/// what follows it (`.ssh`, `.md`). A few things become stand-in words: `@url`, `@local-url`, `@slot-url`
/// (its query is to be filled in), `@image`, `@cross` and `@tick`.
class Splitter {
 public:
  Splitter(const Letters& letters, std::string_view text, std::size_t begin, std::size_t end)
      : letters_(letters), text_(text.substr(0, end)), at_(begin) {}

  /// Fills in all but the tags. False at the end of the text.
  bool next(Sentence& sentence);

  static std::uint64_t hash_of(std::string_view folded);

 private:
  struct Step {
    Glyph glyph;
    std::size_t bytes = 1;
  };

  [[nodiscard]] Step step_at(std::size_t offset) const;
  void read_word(Sentence& sentence);
  [[nodiscard]] std::size_t inner_marks(std::size_t offset) const;
  bool read_spelled(Sentence& sentence);
  bool read_url(Sentence& sentence, std::size_t begin);
  void add(Sentence& sentence, std::uint64_t hash, std::size_t begin);
  /// True if the mark ends the sentence.
  bool read_mark(Sentence& sentence, char32_t mark, std::size_t begin);
  bool read_stop(Sentence& sentence, char32_t mark, std::size_t begin);
  void read_quote(char32_t mark, std::size_t begin);
  void read_markup_tag();
  void loosen(Joint joint) { joint_ = std::max(joint_, joint); }

  const Letters& letters_;
  std::string_view text_;
  std::size_t at_;
  std::size_t quote_end_ = 0;
  bool quote_is_new_ = false;
  Joint joint_ = Joint::Break;
};

}  // namespace agentscan::prose
