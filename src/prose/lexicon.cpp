#include "lexicon.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "agentscan/base/text.hpp"
#include "splitter.hpp"

namespace agentscan::prose {
namespace {

constexpr std::size_t kFirstSlots = 32768;
constexpr std::size_t kMaxLinks = std::size_t{1} << 20U;
/// Has no words.
constexpr ClassId kNoClass = 0;

/// Never 0, which marks a free slot.
std::uint64_t key_of(std::uint64_t hash) { return (hash >> 21U) | 1U; }

/// Never 0, which is the phrase without words.
std::uint64_t with_word(std::uint64_t phrase, std::uint64_t word) {
  return ((std::rotl(phrase, 23) ^ word) * 0x9E3779B97F4A7C15) | 1U;
}

}  // namespace

Lexicon::Lexicon(const rules::Catalogue& catalogue, const Letters& letters)
    : catalogue_(catalogue),
      letters_(letters),
      slots_(kFirstSlots),
      links_(1),
      inflecting_(class_named("inflecting")) {
  for (const std::string_view row : catalogue.terms("prose-participles")) {
    const std::size_t space = row.find(' ');
    irregular_.emplace(Splitter::hash_of(row.substr(0, space)), Splitter::hash_of(row.substr(space + 1)));
  }
}

ClassId Lexicon::new_class(std::string_view name) {
  if (ids_.size() + 1 == kMaxClasses) return kNoClass;
  return ids_.emplace(name, static_cast<ClassId>(ids_.size() + 1)).first->second;
}

ClassId Lexicon::class_named(std::string_view name) {
  if (const auto known = ids_.find(name); known != ids_.end()) return known->second;
  const bool is_literal = name.starts_with('\'');
  const auto rows = catalogue_.terms("words-" + std::string(name));
  if ((rows.empty() && !is_literal) || ids_.size() + 1 == kMaxClasses) {
    unknown_.emplace_back(name);
    return kNoClass;
  }
  const ClassId id = new_class(name);
  if (is_literal) add_entry(id, name.substr(1));
  for (const std::string& row : rows) {
    for (const std::string_view entry : split(row, ',')) add_entry(id, trim(entry));
  }
  return id;
}

/// Part by part, so that the work is the sum of an entry's choices and not their product.
void Lexicon::add_entry(ClassId id, std::string_view entry) {
  shortest_[id] = std::min(shortest_[id], entry.size());
  starts_.assign(1, 0);
  while (!entry.empty()) {
    std::size_t end = 0;
    for (bool is_open = false; end < entry.size() && (is_open || entry[end] != ' '); ++end)
      is_open = entry[end] == '(' || (is_open && entry[end] != ')');
    longer_.clear();
    extend_by_choices(entry.substr(0, end));
    std::swap(starts_, longer_);
    entry.remove_prefix(std::min(end + 1, entry.size()));
  }
  for (const std::uint64_t phrase : starts_) {
    if (phrase == 0 || links_.size() == kMaxLinks) continue;
    Slot& slot = claim(phrase);
    if (links_[slot.first_link].id == id) continue;
    links_.push_back({.id = id, .next = static_cast<std::uint32_t>(slot.first_link)});
    slot.first_link = links_.size() - 1;
  }
}

/// `(a|b)` is either text, and `(s)` may be left out.
void Lexicon::extend_by_choices(std::string_view rest) {
  const std::size_t kept = spelling_.size();
  const std::size_t open = rest.find('(');
  const std::size_t close = rest.find(')', open);
  if (close == std::string_view::npos) {
    extend_by(kept == 0 ? rest : spelling_.append(rest));
  } else {
    const std::string_view choices = rest.substr(open + 1, close - open - 1);
    const auto extend_with = [&](std::string_view choice) {
      spelling_.append(rest.substr(0, open)).append(choice);
      extend_by_choices(rest.substr(close + 1));
      spelling_.resize(kept);
    };
    if (!contains(choices, "|")) extend_with("");
    for (std::size_t from = 0; from <= choices.size();) {
      const std::size_t to = std::min(choices.find('|', from), choices.size());
      extend_with(choices.substr(from, to - from));
      from = to + 1;
    }
  }
  spelling_.resize(kept);
}

void Lexicon::extend_by(std::string_view words) {
  if (words.starts_with('@')) {
    scratch_.words.assign(1, {.hash = Splitter::hash_of(words)});
  } else {
    Splitter(letters_, words, 0, words.size()).next(scratch_);
  }
  for (std::uint64_t phrase : starts_) {
    for (const Word& word : scratch_.words) {
      if (phrase != 0) claim(phrase).continues = 1;
      phrase = with_word(phrase, word.hash);
    }
    longer_.push_back(phrase);
  }
}

std::size_t Lexicon::place_of(std::uint64_t key) const {
  const std::size_t mask = slots_.size() - 1;
  std::size_t place = (key >> 20U) & mask;
  while (slots_[place].key != 0 && slots_[place].key != key) place = (place + 1) & mask;
  return place;
}

Lexicon::Slot& Lexicon::claim(std::uint64_t hash) {
  if (used_slots_ * 2 > slots_.size()) {
    for (const Slot& old : std::exchange(slots_, std::vector<Slot>(slots_.size() * 2))) {
      if (old.key != 0) slots_[place_of(old.key)] = old;
    }
  }
  Slot& slot = slots_[place_of(key_of(hash))];
  if (slot.key == 0) ++used_slots_;
  slot.key = key_of(hash);
  return slot;
}

void Lexicon::tag_from(Sentence& sentence, std::size_t first, std::uint64_t first_hash) const {
  std::uint64_t hash = with_word(0, first_hash);
  for (std::size_t end = first + 1;; hash = with_word(hash, sentence.words[end++].hash)) {
    const Slot& slot = slots_[place_of(key_of(hash))];
    for (std::uint32_t link = slot.first_link; link != 0; link = links_[link].next) {
      sentence.tags.push_back(
          {links_[link].id, static_cast<std::uint16_t>(first), static_cast<std::uint16_t>(end)});
      sentence.classes[links_[link].id] = true;
    }
    if (slot.continues == 0 || end == sentence.size() || sentence.words[end].joint >= Joint::Comma) break;
  }
}

/// Tries each spelling that the plain verb could have.
void Lexicon::tag_stem(Sentence& sentence, std::size_t word) const {
  const Word& verb = sentence.words[word];
  if (const auto known = irregular_.find(verb.hash); known != irregular_.end()) {
    tag_from(sentence, word, known->second);
    return;
  }
  const bool is_gerund = sentence.ends_in(word, "ing");
  if (!is_gerund && !sentence.ends_in(word, "ed")) return;
  const std::string stem =
      to_lower(sentence.text.substr(verb.begin, verb.end - verb.begin - (is_gerund ? 3 : 2)));
  const std::string shorter = stem.substr(0, stem.size() - 1);
  tag_from(sentence, word, Splitter::hash_of(stem));
  tag_from(sentence, word, Splitter::hash_of(stem + 'e'));
  if (shorter.ends_with(stem.back())) tag_from(sentence, word, Splitter::hash_of(shorter));
  if (stem.back() == 'i') tag_from(sentence, word, Splitter::hash_of(shorter + 'y'));
}

void Lexicon::tag(Sentence& sentence) const {
  sentence.tags.clear();
  sentence.classes.reset();
  for (std::size_t word = 0; word < sentence.size(); ++word) {
    sentence.words[word].first_tag = static_cast<std::uint32_t>(sentence.tags.size());
    tag_from(sentence, word, sentence.words[word].hash);
    if (word == 0 || !sentence.classes[inflecting_]) continue;
    const std::size_t before = word > 1 && sentence.ends_in(word - 1, "ly") ? word - 2 : word - 1;
    if (sentence.end_of(inflecting_, before) != 0) tag_stem(sentence, word);
  }
}

}  // namespace agentscan::prose
