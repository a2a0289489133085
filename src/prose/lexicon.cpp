#include "lexicon.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "agentscan/base/text.hpp"
#include "splitter.hpp"

namespace agentscan::prose {
namespace {

constexpr std::size_t kFirstSlots = 16384;
/// Has no words.
constexpr ClassId kNoClass = 0;

/// Never 0, which marks a free slot.
std::uint64_t with_word(std::uint64_t phrase, std::uint64_t word) {
  return ((std::rotl(phrase, 23) ^ word) * 0x9E3779B97F4A7C15) | 1U;
}

}  // namespace

Lexicon::Lexicon(const rules::Catalogue& catalogue, const Letters& letters)
    : catalogue_(catalogue), letters_(letters), slots_(kFirstSlots), links_(1) {}

ClassId Lexicon::class_named(std::string_view name) {
  if (const auto known = ids_.find(name); known != ids_.end()) return known->second;
  const bool is_literal = name.starts_with('\'');
  const auto rows = catalogue_.terms("words-" + std::string(name));
  if ((rows.empty() && !is_literal) || ids_.size() + 1 == kMaxClasses) {
    unknown_.emplace_back(name);
    return kNoClass;
  }
  const auto id = static_cast<ClassId>(ids_.size() + 1);
  ids_.emplace(name, id);
  if (is_literal) add_phrase(id, name.substr(1));
  std::string start;
  for (const std::string& row : rows) {
    for (const std::string_view entry : split(row, ',')) add_choices(id, start, trim(entry));
  }
  return id;
}

/// `(a|b)` is either word, and `(s)` may be left out.
void Lexicon::add_choices(ClassId id, std::string& start, std::string_view rest) {
  const std::size_t kept = start.size();
  const std::size_t open = rest.find('(');
  const std::size_t close = rest.find(')', open);
  if (close == std::string_view::npos) {
    add_phrase(id, start.append(rest));
  } else {
    const std::string_view choices = rest.substr(open + 1, close - open - 1);
    const auto add_with = [&](std::string_view choice) {
      start.resize(kept);
      add_choices(id, start.append(rest.substr(0, open)).append(choice), rest.substr(close + 1));
    };
    if (!contains(choices, "|")) add_with("");
    for (std::size_t from = 0; from <= choices.size();) {
      const std::size_t to = std::min(choices.find('|', from), choices.size());
      add_with(choices.substr(from, to - from));
      from = to + 1;
    }
  }
  start.resize(kept);
}

void Lexicon::add_phrase(ClassId id, std::string_view phrase) {
  if (phrase.starts_with('@')) {
    scratch_.words.assign(1, {.hash = Splitter::hash_of(phrase)});
  } else if (!Splitter(letters_, phrase, 0, phrase.size()).next(scratch_)) {
    return;
  }
  std::uint64_t hash = 0;
  for (const Word& word : scratch_.words) {
    hash = with_word(hash, word.hash);
    Slot& slot = claim(hash);
    if (&word != &scratch_.words.back()) {
      slot.continues = true;
    } else if (links_[slot.first_link].id != id) {
      links_.push_back({.id = id, .next = slot.first_link});
      slot.first_link = static_cast<std::uint32_t>(links_.size() - 1);
    }
  }
}

std::size_t Lexicon::place_of(std::uint64_t hash) const {
  const std::size_t mask = slots_.size() - 1;
  std::size_t place = (hash >> 40U) & mask;
  while (slots_[place].hash != 0 && slots_[place].hash != hash) place = (place + 1) & mask;
  return place;
}

Lexicon::Slot& Lexicon::claim(std::uint64_t hash) {
  if (used_slots_ * 2 > slots_.size()) {
    for (const Slot& old : std::exchange(slots_, std::vector<Slot>(slots_.size() * 2))) {
      if (old.hash != 0) slots_[place_of(old.hash)] = old;
    }
  }
  Slot& slot = slots_[place_of(hash)];
  if (slot.hash == 0) ++used_slots_;
  slot.hash = hash;
  return slot;
}

void Lexicon::tag(Sentence& sentence) const {
  sentence.tags.clear();
  sentence.classes.reset();
  for (std::size_t first = 0; first < sentence.size(); ++first) {
    sentence.words[first].first_tag = static_cast<std::uint32_t>(sentence.tags.size());
    std::uint64_t hash = 0;
    for (std::size_t end = first + 1;; ++end) {
      hash = with_word(hash, sentence.words[end - 1].hash);
      const Slot& slot = slots_[place_of(hash)];
      for (std::uint32_t link = slot.first_link; link != 0; link = links_[link].next) {
        sentence.tags.push_back(
            {links_[link].id, static_cast<std::uint16_t>(first), static_cast<std::uint16_t>(end)});
        sentence.classes[links_[link].id] = true;
      }
      if (!slot.continues || end == sentence.size() || sentence.words[end].joint >= Joint::Comma) break;
    }
  }
}

}  // namespace agentscan::prose
