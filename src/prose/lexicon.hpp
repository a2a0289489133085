#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "agentscan/rules/catalogue.hpp"
#include "letters.hpp"
#include "sentence.hpp"

namespace agentscan::prose {

/// The classes of words and phrases, in one hash table.
class Lexicon {
 public:
  Lexicon(const rules::Catalogue& catalogue, const Letters& letters);

  /// Loads the list `words-NAME` when it is first named. `'some_words` is a class of that one phrase.
  ClassId class_named(std::string_view name);
  void tag(Sentence& sentence) const;

  /// Names that no list has.
  [[nodiscard]] const std::vector<std::string>& unknown() const { return unknown_; }

 private:
  struct Slot {
    std::uint64_t hash = 0;
    /// An index into `links_`, or 0.
    std::uint32_t first_link = 0;
    bool continues = false;
  };
  struct Link {
    ClassId id = 0;
    std::uint32_t next = 0;
  };

  void add_choices(ClassId id, std::string& start, std::string_view rest);
  void add_phrase(ClassId id, std::string_view phrase);
  [[nodiscard]] std::size_t place_of(std::uint64_t hash) const;
  Slot& claim(std::uint64_t hash);

  const rules::Catalogue& catalogue_;
  const Letters& letters_;
  std::map<std::string, ClassId, std::less<>> ids_;
  std::vector<std::string> unknown_;
  std::vector<Slot> slots_;
  std::size_t used_slots_ = 0;
  std::vector<Link> links_;
  Sentence scratch_;
};

}  // namespace agentscan::prose
