#include "sentence.hpp"

#include <algorithm>

namespace agentscan::prose {

std::size_t Sentence::end_of(ClassId id, std::size_t word) const {
  std::size_t end = 0;
  for (const Tag& tag : tags_at(word)) {
    if (tag.id == id) end = std::max<std::size_t>(end, tag.end);
  }
  return end;
}

std::optional<std::size_t> Sentence::start_of(ClassId id, std::size_t word) const {
  constexpr std::size_t kLongestPhrase = 8;
  if (!classes[id]) return std::nullopt;
  for (std::size_t start = word - std::min(word, kLongestPhrase); start < word; ++start) {
    for (const Tag& tag : tags_at(start)) {
      if (tag.id == id && tag.end == word) return start;
    }
  }
  return std::nullopt;
}

bool Sentence::has(ClassId id, std::size_t from, std::size_t to) const {
  if (!classes[id]) return false;
  for (std::size_t word = from; word < std::min(to, size()); ++word) {
    if (!words[word].is_quoted && end_of(id, word) != 0) return true;
  }
  return false;
}

void Sentence::add(const Tag& tag) {
  if (end_of(tag.id, tag.begin) == tag.end) return;
  tags.insert(tags.begin() + words[tag.begin].first_tag, tag);
  for (Word& later : std::span(words).subspan(tag.begin + 1)) ++later.first_tag;
  classes[tag.id] = true;
}

bool Sentence::ends_in(std::size_t word, std::string_view suffix) const {
  const std::string_view letters = text.substr(words[word].begin, words[word].end - words[word].begin);
  return letters.size() > suffix.size() + 1 &&
         std::ranges::equal(letters.substr(letters.size() - suffix.size()), suffix,
                            [](char letter, char lower) { return (letter | 0x20) == lower; });
}

}  // namespace agentscan::prose
